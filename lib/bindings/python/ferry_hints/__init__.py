"""Hints, analysis and state diagrams for puzzles and games.

    >>> import ferry_hints
    >>> ferry_hints.open("river").play("DD").hint().move
    'D'

Keyword arguments are the parameters of the request of the same name, in docs/serve.md. One that
Ferry does not know raises FerryError.
"""

from __future__ import annotations

import dataclasses
import os
from pathlib import Path
from typing import Any, Literal

from ._server import FerryError, Server, native

__all__ = ["Answer", "Diagram", "FerryError", "Session", "models", "open"]
__version__: str = native.ferry_version().decode()

Status = Literal[
    "solvable", "solved", "lost", "dead", "win", "draw", "loss", "expected", "over", "unknown"
]
Turn = Literal["first", "second", "chance", "solved", "lost", "over"]


@dataclasses.dataclass(frozen=True)
class Answer:
    """What is known about a state. A field that does not apply is None or empty."""

    status: Status
    move: str | None = None
    moves_left: int | None = None
    cost: float | None = None
    value: float | None = None
    optimal: bool = False
    plan: list[str] = dataclasses.field(default_factory=list)
    guess: str | None = None
    undo: int | None = None
    stopped: str | None = None
    options: list[Answer] = dataclasses.field(default_factory=list)
    #: The whole answer, as `ferry hint --json` prints it.
    fields: dict[str, Any] = dataclasses.field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def _of(cls, fields: dict[str, Any]) -> Answer:
        known = {f.name: fields[f.name] for f in dataclasses.fields(cls) if f.name in fields}
        known.update(options=[cls._of(each) for each in fields.get("options", [])], fields=fields)
        return cls(**known)


@dataclasses.dataclass(frozen=True)
class Diagram:
    """A state diagram. As the last value of a Jupyter cell, it shows itself."""

    svg: str = dataclasses.field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


class Session:
    """One player in one puzzle or game. `open` makes it."""

    def __init__(self, model: str | os.PathLike[str], **options: Any) -> None:
        self._server = Server()
        if options.get("table"):
            options["table"] = os.fspath(options["table"])
        params = {"memory": "2G", **options, "model": os.fspath(model)}
        self._number = self._server.request("open", params)["session"]

    def request(self, method: str, **params: Any) -> dict[str, Any]:
        """Any method of docs/serve.md, on this session."""
        return self._server.request(method, {"session": self._number, **params})

    def close(self) -> None:
        """Frees the search's memory now, and not when the session is collected."""
        self._server.close()

    def __enter__(self) -> Session:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def state(self) -> str:
        return str(self.request("moves")["state"])

    @state.setter
    def state(self, text: str) -> None:
        self.request("set_state", state=text)

    @property
    def turn(self) -> Turn:
        turn: Turn = self.request("moves")["turn"]
        return turn

    @property
    def moves(self) -> list[str]:
        """The legal moves."""
        return list(self.request("moves")["moves"])

    def play(self, *moves: str | int) -> Session:
        """Plays the moves in turn. If one is not legal, none is played."""
        for played, move in enumerate(moves):
            try:
                self.request("move", move=str(move))
            except FerryError:
                self.undo(played)
                raise
        return self

    def undo(self, count: int = 1) -> Session:
        for _ in range(count):
            self.request("undo")
        return self

    def act(self, **options: Any) -> str:
        """Lets the computer move at the session's `skill`, or chance roll. Returns the move."""
        return str(self.request("act", **options)["move"])

    def hint(self, **options: Any) -> Answer:
        """The next move. It searches for at most 5 s, unless given `time`."""
        return Answer._of(self.request("hint", **options))

    def solve(self, **options: Any) -> Answer:
        """As `hint`, but with a game's best line, and no time limit by default."""
        return Answer._of(self._run("solve", options))

    def count(self, **options: Any) -> dict[str, Any]:
        """How many states can be reached from here."""
        return self._run("count", options)

    def analyze(self, **options: Any) -> dict[str, Any]:
        """Par, the number of best solutions, dead states and difficulty."""
        return self._run("analyze", options)

    def graph(self, **options: Any) -> dict[str, Any]:
        """The states and moves, as node-link data."""
        return self._finish("graph", options)

    def diagram(self, **options: Any) -> Diagram:
        """The state diagram from here."""
        return Diagram(self._finish("draw", {**options, "format": "svg"})["text"])

    def save_diagram(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Writes the diagram in the format that the file's extension names."""
        self._finish("draw", {"format": Path(path).suffix[1:], **options, "file": "diagram"})
        Path(path).write_bytes(self._server.take_file("diagram"))

    def _run(self, method: str, options: dict[str, Any]) -> dict[str, Any]:
        return self.request(method, **{"time": "none", **options})

    def _finish(self, method: str, options: dict[str, Any]) -> dict[str, Any]:
        result = self._run(method, options)
        if "stopped" in result:
            raise FerryError(
                f"the budget of {result['stopped']} ran out after {result['states']} states", 5
            )
        return result


def open(model: str | os.PathLike[str], **options: Any) -> Session:
    """Opens a bundled model or a file, with any parameters after a colon: "hanoi:discs=4".

    `source` gives the file's text in place of the disk, and `state` where to start.
    """
    return Session(model, **options)


def models() -> list[dict[str, Any]]:
    """The bundled models and rule files, with their parameters."""
    return list(Server().request("list", {})["models"])
