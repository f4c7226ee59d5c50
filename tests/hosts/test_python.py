"""The installed package, as a notebook or a script uses it."""

import os
import signal
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import ferry_hints
from ferry_hints import FerryError
from IPython.core.formatters import DisplayFormatter


class Playing(unittest.TestCase):
    def test_hints_lead_across_the_river_in_11(self) -> None:
        river = ferry_hints.open("river")
        for left in range(11, 0, -1):
            answer = river.hint()
            self.assertEqual((answer.moves_left, answer.optimal), (left, True))
            assert answer.move
            river.play(answer.move)
        self.assertEqual((river.turn, river.moves, river.hint().move), ("solved", [], None))

    def test_an_illegal_move_leaves_the_state(self) -> None:
        river = ferry_hints.open("river")
        with self.assertRaisesRegex(FerryError, "PPP") as caught:
            river.play("DD", "D", "PPP")
        self.assertEqual((caught.exception.code, river.state), (3, "3P3DB"))

    def test_states_undo_and_grades(self) -> None:
        river = ferry_hints.open("river")
        river.state = "2P3D"
        self.assertEqual((river.hint().status, river.hint().undo), ("lost", 1))
        grades = river.undo().hint(all=True).options
        self.assertEqual({g.move for g in grades if g.status == "lost"}, {"P", "PP"})

    def test_perfect_tictactoe_is_a_draw(self) -> None:
        game = ferry_hints.open("tictactoe").play(5)
        self.assertEqual(len(game.solve().plan), 8)
        for _ in range(8):
            legal = game.moves
            self.assertIn(game.act(), legal)
        self.assertEqual(game.hint().fields["payoff"], 0)

    def test_files_by_path_and_by_text(self) -> None:
        text = "digraph { 起 -> b -> z; z [goal=true] }"
        path = Path("路 1.dot")
        path.write_text(text, encoding="utf-8")
        self.assertEqual(ferry_hints.open(path).state, "起")
        self.assertEqual(ferry_hints.open("x.dot", source=text).hint().cost, 2)
        self.assertIn("freecell", [model["name"] for model in ferry_hints.models()])

    def test_mistakes_are_named(self) -> None:
        with self.assertRaisesRegex(FerryError, 'Did you mean "memory"'):
            ferry_hints.open("river", memroy=1)
        with self.assertRaisesRegex(FerryError, "bad.lua:1"):
            ferry_hints.open("bad.lua", source="return {")
        with ferry_hints.open("river") as river:
            pass
        with self.assertRaisesRegex(FerryError, "closed"):
            river.hint()


class Spaces(unittest.TestCase):
    def test_published_figures(self) -> None:
        self.assertEqual(ferry_hints.open("tictactoe").count(symmetry=True)["states"], 765)
        self.assertEqual(ferry_hints.open("river").analyze()["solutions"], 4)
        self.assertEqual(len(ferry_hints.open("hanoi:discs=3").graph()["nodes"]), 27)

    def test_jupyter_gets_a_picture(self) -> None:
        shown, _ = DisplayFormatter().format(ferry_hints.open("jugs").diagram(title="<Jugs> 水"))
        self.assertIn("<Jugs> 水", "".join(ElementTree.XML(shown["image/svg+xml"]).itertext()))

    def test_saving_a_diagram(self) -> None:
        river = ferry_hints.open("river")
        river.save_diagram("river.png")
        with self.assertRaisesRegex(FerryError, "nodes ran out"):
            river.save_diagram("river.png", nodes=1)
        self.assertEqual(Path("river.png").read_bytes()[:4], b"\x89PNG")


class Threads(unittest.TestCase):
    def test_ctrl_c_stops_a_search_and_the_session_goes_on(self) -> None:
        game = ferry_hints.open("connect4")
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
            game.solve()
        self.assertEqual(game.play(4, 1, 4, 1, 4, 2).hint().move, "4")

    def test_threads_may_share_a_session(self) -> None:
        hanoi = ferry_hints.open("hanoi:discs=6")
        with ThreadPoolExecutor(4) as pool:
            counts = set(pool.map(lambda _: int(hanoi.count()["states"]), range(16)))
        self.assertEqual(counts, {3**6})


if __name__ == "__main__":
    unittest.main()
