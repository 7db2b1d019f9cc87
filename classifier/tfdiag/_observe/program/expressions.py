"""Work out what can be known of an expression, without running it."""

import ast
from collections import ChainMap
from collections.abc import Callable
from typing import Any, NamedTuple

from tfdiag._observe.program import arrays, datasets
from tfdiag._observe.program.calls import Calls
from tfdiag._observe.program.library import Call
from tfdiag._observe.program.listings import Span
from tfdiag._observe.program.statements import Statement
from tfdiag._observe.program.things import NONE, Thing, constant, made, whole_number

_FEW = 4
_MIN_STEPS, _MAX_STEPS = 2000, 40_000


class Exhausted(Exception):
    """Enough of this program has been read."""


class Context(NamedTuple):
    statement: Statement
    names: ChainMap[str, Thing]
    # The enclosing functions, loops and `with` blocks, outermost first.
    within: tuple[str, ...] = ()
    is_doubtful: bool = False


class Evaluator:
    def __init__(self, calls: Calls, characters: int) -> None:
        self.calls = calls
        self._modules = calls.library.vocabulary["modules"]
        self._functions = calls.library.vocabulary["functions"]
        # Functions that call each other twice over make much work of little text.
        self._steps_left = min(_MIN_STEPS + characters, _MAX_STEPS)

    def spend(self) -> None:
        self._steps_left -= 1
        if self._steps_left < 0:
            raise Exhausted

    def value(self, node: ast.expr, context: Context) -> Thing:
        self.spend()
        statement = context.statement
        span = statement.listing.span(node, statement.row, statement.indent)
        match node:
            case ast.Name():
                return self.named(node.id, context).at(span)
            case ast.Constant():
                is_ellipsis = node.value is Ellipsis
                return made(span, role="ellipsis") if is_ellipsis else constant(span, node.value)
            case ast.Attribute():
                return self.attribute(self.value(node.value, context), node.attr, span)
            case ast.Call():
                return self._call(node, span, context)
            case ast.Tuple() | ast.List():
                items, is_open = self._listed(node.elts, context)
                role = "tuple" if isinstance(node, ast.Tuple) else "list"
                return made(span, role="growing") if is_open else arrays.sequence(span, role, items)
            case ast.Dict():
                keys = [self.value(key, context).value if key else None for key in node.keys]
                values = [self.value(item, context) for item in node.values]
                members = {str(key): item for key, item in zip(keys, values, strict=True)}
                return Thing(span, {"role": None if None in keys else "dict"}, span, {}, members)
            case ast.BinOp():
                left, right = self.value(node.left, context), self.value(node.right, context)
                return self.calls.note_operation(arrays.combined(node.op, left, right, span))
            case ast.UnaryOp():
                return arrays.unary(node.op, self.value(node.operand, context), span)
            case ast.Compare():
                left, right = (self.value(n, context) for n in (node.left, node.comparators[0]))
                return self.calls.note_operation(arrays.compared(node, left, right, span))
            case ast.IfExp() if (test := arrays.truth(self.value(node.test, context))) is not None:
                return self.value(node.body if test else node.orelse, context)
            case ast.Subscript():
                parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
                keys_ = [self._key(part, context) for part in parts]
                whole = self.value(node.value, context)
                return arrays.indexed(whole, keys_, span) if keys_ else made(span)
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(node, span, context)
            case ast.Lambda():
                return self.function(
                    node.args, lambda inner: self.value(node.body, inner), span, context
                )
            case ast.JoinedStr():
                # Scores are often worked out where they are printed.
                for part in node.values:
                    if isinstance(part, ast.FormattedValue) and not isinstance(
                        part.value, ast.Name
                    ):
                        self.value(part.value, context)
                return made(span)
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                self.value(child, context)
        return made(span)

    def named(self, name: str, context: Context) -> Thing:
        for names in context.names.maps:
            if name in names:
                return names[name]
        # A paste may leave out its imports, and whatever made its data.
        path = self._modules.get(name)
        names[name] = self.module(path, None) if path else made(None, free=name)
        return names[name]

    def attribute(self, owner: Thing, name: str, span: Span | None) -> Thing:
        if name in owner.members:
            return owner.members[name].at(span)
        if owner.facts.get("is_module"):
            return self.module(f"{owner.facts['path']}.{name}", span)
        if name == "shape" and owner.shape is not None:
            sizes = [
                constant(None, n) if n is not None else made(None, shape=()) for n in owner.shape
            ]
            return arrays.sequence(span, "tuple", sizes)
        if owner.role in ("model", "layer"):
            if name == "output" and (output := self.calls.models.output_of(owner)):
                return output.at(span)
            if name == "input" and (declared := self.calls.models.input_of(owner)):
                return declared.at(span)
            if name == "layers":
                # Whatever a loop sets on each layer, it sets on the model.
                return made(span, kind="layers", each=owner, parent=owner)
        if self.calls.library.spec(f"attribute.{name}").get("is_attribute"):
            return self.calls.library.result(Call(f"attribute.{name}", span, owner))
        if owner.facts.get("columns") is not None:
            # Unless it is called, `frame.price` is a column.
            return arrays.column(owner, name, span, method=name)
        return made(span, method=name, kind=name, parent=owner)

    def module(self, path: str, span: Span | None) -> Thing:
        """A module or a name in one. As a setting, `tf.nn.relu` is the same as 'relu'."""
        path = path.replace("tensorflow.keras", "keras").replace("tf_keras", "keras")[:200]
        name = path.rpartition(".")[2]
        is_known = path.partition(".")[0] in self._modules.values()
        value = NONE if name == "newaxis" else name if is_known else None
        return made(span, path=path, is_module=True, value=value, has_nan=name == "nan" or None)

    def _listed(self, nodes: list[ast.expr], context: Context) -> tuple[list[Thing], bool]:
        """The values, as far as their places are known, and whether more may follow."""
        values: list[Thing] = []
        for node in nodes:
            thing = self.value(node.value if isinstance(node, ast.Starred) else node, context)
            if not isinstance(node, ast.Starred):
                values.append(thing)
            elif thing.items is None or thing.role == "growing":
                return values, True
            else:
                values += thing.items
        return values, False

    def _call(self, node: ast.Call, span: Span, context: Context) -> Thing:
        callee = self.value(node.func, context)
        arguments, is_open = self._listed(node.args, context)
        keywords = {}
        for keyword in node.keywords:
            given = self.value(keyword.value, context)
            if keyword.arg:
                keywords[keyword.arg] = given
            elif given.role == "dict":
                keywords |= given.members
            else:
                is_open = True
        if callee.run:
            return callee.run(arguments, keywords).at(span)
        facts = callee.facts
        name = (
            facts.get("method") or (facts.get("is_module") and facts["path"]) or facts.get("free")
        )
        if name == "dict" and not arguments and not is_open:
            return Thing(span, {"role": "dict"}, span, {}, keywords)
        is_method = "method" in facts and name not in self._functions
        receiver = callee.related("parent") if is_method else None
        is_open = is_open or context.statement.is_cut
        if name and callee.role is None:
            call = Call(str(name), span, receiver, arguments, keywords, is_open)
            return self.calls.make(call, context.within, context.is_doubtful)
        call = Call("__call__", span, None, arguments, keywords, is_open)
        return self.calls.apply(callee, call, context.within)

    def _key(self, node: ast.expr, context: Context) -> Thing | arrays.Cut:
        if not isinstance(node, ast.Slice):
            return self.value(node, context)
        lower, upper = (self.value(n, context) if n else None for n in (node.lower, node.upper))
        length = None
        for end, other, op in (
            (node.upper, node.lower, ast.Add),
            (node.lower, node.upper, ast.Sub),
        ):
            is_offset = isinstance(end, ast.BinOp) and isinstance(end.op, op)
            if (
                is_offset
                and isinstance(end, ast.BinOp)
                and other
                and ast.dump(end.left) == ast.dump(other)
            ):
                length = whole_number(self.value(end.right, context))
        return arrays.Cut(lower, upper, node.step is not None, None if node.step else length)

    def _comprehension(
        self, node: ast.ListComp | ast.GeneratorExp, span: Span, context: Context
    ) -> Thing:
        inner = context._replace(names=context.names.new_child())
        for loop in node.generators:
            over = self.value(loop.iter, inner)
            if len(node.generators) == 1 and not loop.ifs and (few := _few_objects(over)):
                results = []
                for item in few:
                    self.assign(loop.target, item, inner)
                    results.append(self.value(node.elt, inner))
                return arrays.sequence(span, "list", results)
            self.assign(loop.target, datasets.turn_of(over), inner)
        facts = arrays.stacked([self.value(node.elt, inner)], None)
        if isinstance(node.elt, ast.Name | ast.Subscript):
            facts["ordered"] = over.facts.get("ordered")
        if isinstance(node.elt, ast.Subscript) and ast.unparse(node.elt.slice) == ast.unparse(
            loop.target
        ):
            # As `rows[order]` would, for a list.
            facts["picked_by"] = over
        return Thing(span, {**facts, "role": "growing"}, span)

    def assign(self, target: ast.expr, thing: Thing, context: Context) -> None:
        span = context.statement.span(target)
        match target:
            case ast.Name(id=name):
                if context.is_doubtful and name in context.names:
                    # It now holds one of two values, and so neither is known.
                    thing = Thing(span, {"parent": thing})
                context.names[name] = thing
                thing.facts.update(variable=name, target=span)
                self.calls.on_assign(span, thing)
                if thing.facts.get("is_module") and str(thing.value)[:1].isupper():
                    self.calls.made.append(made(thing.span, kind="class", parent=thing))
            case ast.Tuple() | ast.List():
                is_listed = thing.items is not None and thing.role != "growing"
                items = thing.items if is_listed else None
                if items is None and thing.shape and thing.shape[0] == len(target.elts):
                    items = [arrays.element(thing, None) for _ in target.elts]
                if items is None or len(items) != len(target.elts):
                    names = [made(context.statement.span(part)) for part in target.elts]
                    thing.facts.update(is_unpacked=True, unpacked_to=names)
                    items = [
                        Thing(None, {"parent": thing, "kind": "unpacked"}) for _ in target.elts
                    ]
                for part, item in zip(target.elts, items, strict=True):
                    self.assign(part, item, context)
            case ast.Attribute(attr="trainable"):
                owner = self.value(target.value, context)
                owner.facts["trainable"] = None if context.is_doubtful else thing.value
                owner.written["trainable"] = thing
                self.calls.made.append(
                    made(
                        span,
                        kind="trainable",
                        parent=owner,
                        to=thing,
                    )
                )
            case ast.Attribute():
                self.value(target.value, context).members[target.attr] = thing
            case ast.Subscript():
                owner, key = self.value(target.value, context), self._key(target.slice, context)
                if isinstance(key, Thing) and isinstance(key.value, str):
                    owner.members[key.value] = thing
                if thing.facts.get("has_nan"):
                    owner.facts.update(has_nan=True, changed_by=thing)
                elif "columns" not in owner.facts and owner.role != "dict":
                    arrays.write_into(owner, thing)

    def function(
        self, given: ast.arguments, body: Callable[[Context], Thing], span: Span, context: Context
    ) -> Thing:
        """A function of the user's, which `body` follows each time that it is called."""
        names = [argument.arg for argument in (*given.posonlyargs, *given.args)]
        pairs = [
            *zip(names[len(names) - len(given.defaults) :], given.defaults, strict=True),
            *zip((argument.arg for argument in given.kwonlyargs), given.kw_defaults, strict=True),
        ]
        defaults = {name: self.value(node, context) for name, node in pairs if node}
        facts: dict[str, object] = {
            "role": "function",
            "parameters": tuple(names),
            "takes_more": bool(given.vararg or given.kwarg),
            "running": 0,
        }

        def run(arguments: Any, keywords: Any) -> Thing:
            if facts["running"]:
                return made(None)
            extra = [rest.arg for rest in (given.vararg, given.kwarg) if rest]
            bound = {name: made(None) for name in (*names, *extra)}
            bound |= defaults | dict(zip(names, arguments, strict=False)) | dict(keywords)
            facts.update(running=1, called=True)
            try:
                facts["result"] = result = body(
                    context._replace(names=context.names.new_child(bound))
                )
                return result
            finally:
                facts["running"] = 0

        return Thing(span, facts, span, run=run)


def _few_objects(over: Thing) -> list[Thing] | None:
    """The items of a list such as `(train, test)`, to each of which the same is done."""
    items = over.items if over.role in ("list", "tuple") else None
    return items if items and len(items) <= _FEW and over.shape != (len(items),) else None
