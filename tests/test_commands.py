"""The commands, run as a script would run them."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.positions import FOUR, TWO, fields, random_positions
from truc_game.cli import main
from truc_game.commands import arena
from truc_game.formats.record import Record, write_record
from truc_game.rules.house import Rules

pytestmark = pytest.mark.usefixtures("quick_search")

ROOT = Path(__file__).parent.parent


def truc(*arguments, records=(), cwd=ROOT, **options):
    piped = options.pop("input", "".join(json.dumps(record) + "\n" for record in records).encode())
    command = [sys.executable, "-X", "importtime", "-m", "truc_game", *map(str, arguments)]
    done = subprocess.run(command, input=piped, capture_output=True, cwd=cwd, **options)
    assert b"Traceback" not in done.stderr
    return done


def answers(done):
    assert b"pygame" not in done.stderr  # where the imports are listed
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_replay_answers_every_record_and_fails_if_one_is_bad(tmp_path):
    good = tmp_path / "partida d'ahir ñ.json"
    good.write_text(json.dumps(fields(TWO, "envit accept 1e"), indent=1), encoding="utf-16")
    done = truc("replay", "-", tmp_path / "none.json", good, records=[fields(TWO, "envit accept 1e retruc")])
    illegal, missing, stands = answers(done)
    assert illegal["error"].startswith("hand 1, move 4: retruc is not legal here: ")
    assert "none.json: it cannot be read" in missing["error"]
    assert set(stands.pop("legal")) == {"7c", "6c", "5o", "truc", "fold"}
    assert stands == {"score": [0, 0], "cames": [0, 0], "winner": None, "to_act": 1}
    assert done.returncode == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_piped_records_may_have_any_encoding_and_blank_lines(encoding):
    done = truc("replay", "-", input=f"{json.dumps(fields())}\r\n\r\n{json.dumps(fields(FOUR))}".encode(encoding))
    assert [answer["to_act"] for answer in answers(done)] == [0, 0]
    assert done.returncode == 0


def test_a_line_past_the_limit_is_refused_and_the_next_is_answered():
    too_long, fine = answers(truc("replay", "-", input=b"x" * 5_000_000 + b"\n" + json.dumps(fields()).encode()))
    assert "larger than the limit" in too_long["error"]
    assert fine["to_act"] == 0


def test_each_answer_is_flushed_before_the_next_record_is_sent():
    command = [sys.executable, "-m", "truc_game", "replay", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT) as process:
        for moves, seat in (("", 0), ("truc", 1)):
            print(json.dumps(fields(TWO, moves)), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["to_act"] == seat


@pytest.mark.parametrize("level", ["novice", "club", "expert", "master"])
def test_advise_depends_only_on_the_seed_and_what_the_seat_has_seen(level):
    elsewhere = "1e 7o 4c / 7b 6e 5o / 1b 7e 3e / 3b 4o 5c"
    one, other, over = answers(
        truc("advise", "--level", level, "-", records=[fields(FOUR), fields(elsewhere), fields(TWO, "fold")])
    )
    assert one == other
    assert one["move"] in one["policy"]
    assert sum(one["policy"].values()) == pytest.approx(1)
    assert "nobody's word" in over["error"]


def test_the_moves_of_a_stream_follow_the_printed_policies():
    records = [json.loads(write_record(Record(match))) for match in random_positions(Rules(2), 600)]
    advised = answers(truc("advise", "--level", "novice", "-", records=records))
    mixed = [(min(each["policy"]), each) for each in advised if max(each["policy"].values()) < 0.9]
    for rare in (True, False):  # one lot for all would draw the first move always or never, by how likely it is
        firsts = [(each["move"] == first, each["policy"][first]) for first, each in mixed]
        drawn, due = zip(*(pair for pair in firsts if (pair[1] < 0.5) == rare), strict=True)
        assert len(drawn) > 40 and abs(sum(drawn) - sum(due)) < 1.5 * len(drawn) ** 0.5


def test_review_grades_a_seats_decisions_in_order():
    (review,) = answers(truc("review", "--seat", 0, "-", records=[fields(TWO, "1e truc refuse")]))
    first, second = review["decisions"]
    assert (first["hand"], first["move"], first["played"]) == (1, 1, "1e")
    assert (second["move"], second["played"], second["best"] != "refuse") == (3, "refuse", True)
    assert second["grade"] in ("mistake", "blunder") and second["loss"] > 0.02
    assert "cannot lose" in second["why"]
    assert len(review["luck"]) == 1


def test_review_names_a_seat_that_is_not_at_the_table():
    assert answers(truc("review", "--seat", 2, "-", records=[fields()])) == [
        {"error": "--seat: 2 is not between 0 and 1"}
    ]


def test_the_arena_prints_the_win_rate_and_its_interval():
    done = truc("arena", "club", "random", "--players", 2, "--matches", 20, "--seed", 3)
    rate, low, high = map(float, re.findall(r"([\d.]+)%(?! interval)", done.stdout.decode()))
    assert 50 < low < rate <= high <= 100
    assert b"20/20" in done.stderr
    assert truc("arena", "club", "nobody").returncode == 2


def test_the_arena_takes_house_rules(monkeypatch):
    played = []
    monkeypatch.setattr(arena, "contest", lambda *arguments: played.append(arguments))
    assert main(["arena", "club", "club", "--cama", "18", "--play-off", "--late-envit", "--open-table"]) == 0
    ((rules, first, second, *_),) = played
    assert rules == Rules(cama=18, play_off=True, late_envit=True, open_table=True)
    assert first.signals and second.signals


def test_the_selftest_plays_a_match_silently_and_leaves_the_players_files_alone(tmp_path, monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    done = truc("selftest", "--out", tmp_path / "out.json")
    assert (done.returncode, done.stdout) == (0, b"")
    result = json.loads((tmp_path / "out.json").read_text())
    assert result["ok"] and max(result["cames"]) == 2
    assert not Path(os.environ["TRUC_HOME"]).exists()


@pytest.mark.parametrize("lost", ["cards/2b.webp", "sounds/wrong-a.wav", "master/two.npz", "lessons/truco.json"])
def test_the_selftest_fails_when_an_asset_is_missing(tmp_path, lost):
    for folder in ("truc_game", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "assets" / lost).unlink()
    assert truc("selftest", "--out", "out.json", cwd=tmp_path).returncode == 1
    assert json.loads((tmp_path / "out.json").read_text())["error"] == f"the file assets/{lost} is missing"


def test_a_broken_installation_says_so(tmp_path):
    shutil.copytree(ROOT / "truc_game", tmp_path / "truc_game")
    done = truc(cwd=tmp_path, env={**os.environ, "LANG": "C", "LANGUAGE": "en"}, timeout=120)
    assert done.returncode == 1
    assert b"Truc's installation is damaged: the file assets/" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_display_the_game_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    done = truc(env={name: value for name, value in os.environ.items() if name not in hidden}, timeout=120)
    assert done.returncode == 1
    assert b"Truc needs a screen" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a shell and /dev/full")
@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("replay - <&-", "there is no standard input"),
        ("replay FILE >&-", "there is no standard output"),
        ("replay FILE >/dev/full", "No space left"),
        ("replay - - <FILE", "only once"),
        ("arena club random --matches 2 >/dev/full", "No space left"),
        ("replay FILE >/dev/full 2>/dev/full", ""),
        ("replay FILE >&- 2>&-", ""),
    ],
)
def test_a_stream_that_is_closed_full_or_absent_gets_a_message_and_no_traceback(line, said, tmp_path):
    (tmp_path / "FILE").write_text(json.dumps(fields()))
    command, environment = f"{sys.executable} -m truc_game {line}", os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode in (1, 2) and said in done.stderr
    assert "Traceback" not in done.stderr and "Exception" not in done.stderr


@pytest.mark.parametrize("name", ["match.json", "some/where", "C:\\Users\\a b\\partida.json"])
def test_a_file_in_the_place_of_a_command_opens_the_game_at_its_review(name, monkeypatch):
    monkeypatch.setattr("truc_game.ui.shell.launch.launch", lambda direct: direct)
    assert main([name]) == Path(name)
    with pytest.raises(SystemExit):
        main(["reply", name])
