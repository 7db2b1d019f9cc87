"""Follow a program's statements in order, into its own functions and classes."""

import ast
import contextlib
import re
from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from tfdiag._observe.program import arrays, datasets
from tfdiag._observe.program.arrays import truth
from tfdiag._observe.program.calls import Calls
from tfdiag._observe.program.expressions import Context, Evaluator, Exhausted
from tfdiag._observe.program.listings import Listing, Span
from tfdiag._observe.program.statements import Statement, statements_in
from tfdiag._observe.program.things import Thing, constant, made, whole_number

# A short loop may build a model, so it is followed turn by turn. Any other is followed once.
_MAX_TURNS = 6


class Walk:
    def __init__(self, calls: Calls, listings: Sequence[Listing]) -> None:
        self.calls = calls
        self.functions: list[Thing] = []
        self.classes: list[Thing] = []
        # What each imported name stands for, such as `np` for `numpy`.
        self.imports: dict[str, str] = {}
        self._evaluator = Evaluator(
            calls, sum(len(line) for each in listings for line in each.lines)
        )
        self._unread = list(listings)
        # One paste's blocks, a notebook's cells and a project's files share their names.
        self._names = ChainMap({"__name__": constant(None, "__main__")})

    def read(self) -> None:
        with contextlib.suppress(Exhausted):
            while self._unread:
                self._listing(self._unread[0])
            # A paste often shows a function without the line that calls it.
            for function in self.functions:
                if function.run and not function.facts.get("called"):
                    owner = function.related("owner")
                    with contextlib.suppress(RecursionError):
                        function.run([owner.related("instance") or made(None)] if owner else [], {})

    def _listing(self, listing: Listing) -> None:
        self._unread.remove(listing)
        for statements in _with_clauses(statements_in(listing)):
            with contextlib.suppress(RecursionError):
                self._block(statements, Context(statements[0], self._names))

    def _block(self, statements: Sequence[Statement], outer: Context) -> Thing | None:
        """Gives what the block returns, if it does."""
        # Whether an earlier branch of this `if` was taken; None if that is not known.
        taken: bool | None = False
        for statement in statements:
            context = Context(statement, outer.names, outer.within, outer.is_doubtful)
            self._evaluator.spend()
            node = statement.node
            if isinstance(node, ast.If) or statement.clause == "else":
                earlier = taken if statement.clause else False
                holds = truth(self._value(node.test, context)) if isinstance(node, ast.If) else True
                runs = False if earlier or holds is False else holds and (earlier is False or None)
                taken = True if earlier or holds else None if None in (earlier, holds) else False
                inner = context._replace(is_doubtful=outer.is_doubtful or runs is None)
                returned = None if runs is False else self._block(statement.body, inner)
                if returned and runs:
                    return returned
            elif statement.clause == "except":
                continue
            elif returned := self._statement(node, context):
                return returned
        return None

    def _value(self, node: ast.expr, context: Context) -> Thing:
        return self._evaluator.value(node, context)

    def _statement(self, node: ast.stmt, context: Context) -> Thing | None:
        statement = context.statement
        match node:
            case ast.Return(value=ast.expr() as given):
                return _returned(self._value(given, context))
            case ast.Expr(value=ast.Yield(value=ast.expr() as given)):
                yielded = self._value(given, context)
                self.calls.made.append(made(statement.span(given), kind="yield", each=yielded))
                return made(None, kind="generator", each=yielded)
            case ast.Expr():
                result = self._value(node.value, context)
                result.facts.setdefault("is_discarded", result.origin == result.span)
            case ast.Assign():
                self._assign(node.targets, node.value, context)
            case ast.AnnAssign(value=ast.expr() as given):
                self._assign([node.target], given, context)
            case ast.AugAssign():
                before, by = self._value(node.target, context), self._value(node.value, context)
                after = arrays.combined(node.op, before, by, statement.span(node))
                self._evaluator.assign(node.target, after, context)
            case ast.Import() | ast.ImportFrom():
                self._import(node, context)
            case ast.FunctionDef():
                context.names[node.name] = self._function(node, context)
            case ast.ClassDef():
                context.names[node.name] = self._class(node, context)
            case ast.For():
                return self._loop(node, context)
            case ast.With():
                entered = [self._enter(item, context) for item in node.items]
                return self._block(statement.body, _inside(context, *entered))
            case ast.While():
                return self._block(statement.body, _inside(context, "for"))
            case _:
                return self._block(statement.body, context)
        return None

    def _assign(self, targets: Sequence[ast.expr], node: ast.expr, context: Context) -> None:
        thing = self._value(node, context)
        is_pairwise = isinstance(node, ast.Tuple) and isinstance(targets[0], ast.Tuple)
        for part in thing.items or () if is_pairwise else [thing]:
            if not part.facts.get("is_returned"):
                part.facts["defined"] = part.span
        for target in targets:
            self._evaluator.assign(target, thing, context)

    def _enter(self, item: ast.withitem, context: Context) -> str:
        entered = self._value(item.context_expr, context)
        if item.optional_vars:
            self._evaluator.assign(item.optional_vars, entered, context)
        return str(entered.facts.get("kind") or "with")

    def _loop(self, node: ast.For, context: Context) -> Thing | None:
        over = self._value(node.iter, context)
        turns = over.items if over.role in ("list", "tuple") else None
        count = whole_number(over, "count")
        builds = any(_builds(statement) for statement in context.statement.body)
        if turns is None and builds and count is not None and 0 <= count <= _MAX_TURNS:
            turns = [datasets.turn_of(over) for _ in range(count)]
        inner = _inside(context, "for")
        for turn in (
            turns if turns and builds and len(turns) <= _MAX_TURNS else [datasets.turn_of(over)]
        ):
            self._evaluator.assign(node.target, turn, inner._replace(is_doubtful=False))
            for name in (each.id for each in ast.walk(node.target) if isinstance(each, ast.Name)):
                self._evaluator.named(name, inner).facts["loop"] = inner.within.count("for")
            if returned := self._block(context.statement.body, inner):
                return returned
        return None

    def _import(self, node: ast.Import | ast.ImportFrom, context: Context) -> None:
        package = node.module or "" if isinstance(node, ast.ImportFrom) else ""
        for alias in node.names:
            path = f"{package}.{alias.name}" if package else alias.name
            name = alias.asname or alias.name.partition(".")[0]
            own = next((each for each in self._unread if _module(each) in path.split(".")), None)
            if own:
                main, self._names["__name__"] = self._names["__name__"], constant(None, "module")
                self._listing(own)
                self._names["__name__"] = main
            if own and _module(own) == path.rpartition(".")[2]:
                context.names[name] = Thing(members=self._names.maps[-1])  # type: ignore[arg-type]
            elif package and alias.name in self._names and alias.name not in self.imports:
                context.names[name] = self._names[alias.name]
            else:
                module = self._evaluator.module(path if package or alias.asname else name, None)
                context.names[name] = module
                self.imports[name] = str(module.facts["path"])

    def _function(self, node: ast.FunctionDef, context: Context) -> Thing:
        statement = context.statement

        def body(inner: Context) -> Thing:
            return self._block(statement.body, _inside(inner, node.name)) or made(None)

        function = self._evaluator.function(node.args, body, _header(statement), context)
        returns = any(isinstance(inner.node, ast.Return) for inner in _nested(statement))
        function.facts.update(name=node.name, returns=returns, unused=_unused(node, statement))
        self.functions.append(function)
        return function

    def _class(self, node: ast.ClassDef, context: Context) -> Thing:
        span = _header(context.statement)
        bases = [self._value(base, context) for base in node.bases]
        base_names = [str(base).rpartition(".")[2] for base in bases]
        role = {"Model": "model", "Layer": "layer"}.get(next(iter(base_names), ""))
        members = {name: member for base in bases for name, member in base.members.items()}
        self._block(
            context.statement.body, context._replace(names=context.names.new_child(members))
        )
        methods = [name for name, member in members.items() if member.run]
        facts = {"role": "class", "name": node.name, "bases": base_names, "methods": methods}

        def make(arguments: Sequence[Thing], keywords: Mapping[str, Thing]) -> Thing:
            instance = Thing(span, {"role": role, "kind": node.name}, span)
            # Keras's own part in these is what a diagnosis asks about.
            inherited = ("compile", "fit") if bases else ()
            own = {n: member for n, member in members.items() if n not in inherited}
            instance.members.update({n: _bound(member, instance) for n, member in own.items()})
            cls.facts["instance"] = instance
            if role == "model":
                self.calls.models.adopt(instance)
            if (start := instance.members.get("__init__")) and start.run:
                start.run(arguments, keywords)
            return instance

        cls = Thing(span, dict(facts), span, members=members, run=make)
        for name in methods:
            members[name].facts.setdefault("owner", cls)
        self.classes.append(cls)
        return cls


def _returned(result: Thing) -> Thing:
    """A dataset that a function returns is mended there, and so for every caller."""
    for part in result.items or [result]:
        if part.role == "dataset" and not part.facts.get("is_returned"):
            part.facts.update(defined=part.span, is_returned=True)
    return result


def _with_clauses(statements: Sequence[Statement]) -> list[list[Statement]]:
    """Each statement together with its `elif`, `else` and `except`."""
    groups: list[list[Statement]] = []
    for statement in statements:
        if groups and statement.clause not in ("", "try"):
            groups[-1].append(statement)
        else:
            groups.append([statement])
    return groups


def _inside(context: Context, *names: str) -> Context:
    return context._replace(within=(*context.within, *names))


def _bound(member: Thing, instance: Thing) -> Thing:
    run = member.run
    if run is None:
        return member
    return replace(member, run=lambda arguments, keywords: run([instance, *arguments], keywords))


def _nested(statement: Statement) -> list[Statement]:
    found = list(statement.body)
    for inner in found:
        found += inner.body
    return found


def _unused(node: ast.FunctionDef, statement: Statement) -> list[str]:
    """The parameters that its lines never name."""
    last = max(each.row + (each.node.end_lineno or 1) for each in (statement, *_nested(statement)))
    words = re.findall(r"\w+", "\n".join(statement.listing.lines[statement.row : last]))
    return [parameter.arg for parameter in node.args.args if words.count(parameter.arg) == 1]


def _builds(statement: Statement) -> bool:
    """Whether it may add a layer: `model.add(...)`, or a tensor made from itself."""
    line = statement.listing.lines[statement.row]
    target, _, value = (part.strip() for part in line.partition("="))
    return ".add(" in line or f"({target}" in value


def _header(statement: Statement) -> Span:
    row = statement.row
    return Span(
        statement.listing, (row, statement.indent), (row, len(statement.listing.lines[row]))
    )


def _module(listing: Listing) -> str | None:
    is_file = listing.source and listing.source.endswith(".py") and not listing.is_quote
    return PurePath(listing.source or "").stem if is_file else None
