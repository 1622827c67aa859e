"""Prints the figures of docs/performance.md, as its tables."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from measure import Programs

BACCARAT = "baccarat simulate --trials 4e6"
PAIRS = "pairs simulate --trials 1e8"
TRAY = "tray simulate --trials 5e7 --no-exact"


def heading(*cells: str) -> None:
    print(f"\n| {' | '.join(cells)} |\n|{'---|' * len(cells)}")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def rate(per_second: float) -> str:
    return f"{per_second / 1e6:.3g} million" if per_second >= 1e6 else f"{per_second:,.0f}"


def vector_targets(programs: Programs) -> list[str]:
    """The processor's best, and AVX2 too where that is not it."""
    result = json.loads(programs.run("oddswright", "pairs simulate --json").output)
    best = result["timing"]["vectorTarget"]
    return [best, "AVX2"] if best.startswith("AVX3") else [best]


def ratios(programs: Programs) -> None:
    targets = vector_targets(programs)
    heading("Workload", "Baseline a second", "Oddswright a second", *targets)

    def compare(workload: str, measure: Callable[[str], float]) -> None:
        baseline, *rates = programs.medians(
            partial(programs.baseline_rate, workload), *(partial(measure, t) for t in targets)
        )
        times = [f"{each / baseline:,.1f}×" for each in rates]
        row(f"`{workload}`", rate(baseline), rate(rates[0]), *times)

    def simulate(workload: str, command: str) -> None:
        compare(workload, partial(programs.simulation_rate, command))

    def exact_shoes(target: str) -> float:
        name = "baccarat-exact-shoes" + ("" if target == targets[0] else "/AVX2")
        return programs.benchmark_rate("baccarat_odds_benchmark", name)

    simulate("baccarat-hands", BACCARAT)
    compare("baccarat-exact-shoes", exact_shoes)
    for count, trials in [(50, "1e7"), (10_000, "1.5e6")]:
        command = f"bingo simulate --card-file {programs.card_file(count)} --trials {trials}"
        simulate(f"bingo-{count}-cards", command)
    simulate("bingo-50-fresh-cards", "bingo simulate --cards 50 --trials 5e6")
    simulate("pairs-games", PAIRS)
    simulate("tray-games", TRAY)


def precision(programs: Programs) -> None:
    heading("Figure", "CPU seconds, one prize", "In a programme", "Sooner")
    example = Path(__file__).resolve().parents[2] / "docs/examples/ninety-ball.json"
    one_prize = "bingo simulate --balls 90 --cards 600 --pattern line --trials 10000"
    whole = f"bingo simulate --programme {example} --trials 30000"

    def of_room(figure: str, result: Any) -> Any:
        return result["bingo"][figure]["mean"]

    def of_first_prize(figure: str, result: Any) -> Any:
        return result["programme"]["night"]["games"][0]["prizes"][0][figure]

    for label, half_width, in_room, in_programme in [
        ("The mean call of a line, to ±0.003", 0.003, "winningCall", "meanCall"),
        ("Its mean winners, to ±0.0003", 0.0003, "winners", "meanWinners"),
    ]:
        alone, among = programs.medians(
            partial(programs.precision_cost, one_prize, partial(of_room, in_room)),
            partial(programs.precision_cost, whole, partial(of_first_prize, in_programme)),
        )
        seconds = (f"{cost / half_width**2:,.1f}" for cost in (alone, among))
        row(label, *seconds, f"{alone / among:.0f}×")


def neighbours(programs: Programs) -> None:
    heading("Beside the fast case", "A second", "Of the fast case's rate")
    presets = json.loads(programs.run("oddswright", "presets --json").output)["baccaratBets"]
    every_bet = " ".join(f"--bet {bet['name']}" for bet in presets)
    count = "--bet dragon-7 --tags=0,0,0,-1,-1,-1,-1,2,2,0 --trigger 4"
    bingo = "bingo simulate --cards 50 --trials 3e6"
    for label, fast_case, flags in [
        (f"Baccarat, all {len(presets)} preset bets", BACCARAT, every_bet),
        ("Baccarat, a count on `dragon-7`", BACCARAT, count),
        ("Bingo, `two-lines`", bingo, "--pattern two-lines"),
        ("Bingo, `six-pack`", bingo, "--pattern six-pack"),
        ("Bingo, `coverall`", bingo, "--pattern coverall"),
        ("Pairs, a repeating bonus", PAIRS, "--bonus-repeats"),
        ("Pairs, 13 numbers of 4 copies", PAIRS, "--numbers 13 --copies 4 --opening 13"),
        ("Pairs, with prices", PAIRS, "--price 30 --card-cost 1.2 --prize 10=5"),
        ("Tray, hidden pieces", TRAY, "--hidden-chance 1/50"),
        ("Tray, weights", TRAY, "--weights 1,2,3,4,5,6,7,8,9"),
        ("Tray, a box", TRAY, "--box 12"),
    ]:
        fast, other = programs.medians(
            partial(programs.simulation_rate, fast_case),
            partial(programs.simulation_rate, f"{fast_case} {flags}"),
        )
        row(label, rate(other), f"{other / fast:.0%}")


def card_bets(programs: Programs) -> None:
    heading("Bet", "Full decks", "52 counts", "Hands a second", "Of the baseline")
    baseline = programs.medians(partial(programs.baseline_rate, "baccarat-hands"))[0]
    output = programs.run("baccarat_cards_benchmark", "--benchmark_format=json").output
    cases = {tuple(case["name"].split("/")[1:]): case for case in json.loads(output)["benchmarks"]}
    for bet in dict.fromkeys(bet for _, bet in cases):
        hands = cases["hands", bet]["items_per_second"]
        prices = [f"{cases[shoe, bet]['cpu_time']:.0f} ms" for shoe in ("decks", "counts")]
        row(f"`{bet}`", *prices, rate(hands), f"{hands / baseline:.1f}×")


def edges(programs: Programs) -> None:
    """What pricing shoes in lanes buys."""

    def headline(result: Any) -> Any:
        return result["headlines"][0]["estimate"]

    def cut_effect(result: Any) -> Any:
        return result["baccarat"]["bets"][0]["netReturn"]["cutCardEffect"]

    heading("Figure", "To within", "By what bets won", "By exact edges", "Sooner")
    dragon = "--procedure casino --bet dragon-7 --tags=0,0,0,-1,-1,-1,-1,2,2,0 --trigger 4"
    for label, half_width, figure, by_luck, by_edges in [
        (
            "Dragon 7's units a shoe at a trigger of 4",
            1e-3,
            headline,
            f"baccarat simulate {dragon} --trials 1e6",
            f"baccarat count {dragon} --trials 3e5",
        ),
        (
            "The cut-card effect on `banker`",
            1e-6,
            cut_effect,
            BACCARAT,
            "baccarat simulate --exact-edges --trials 4e5",
        ),
    ]:
        slow, fast = programs.medians(
            *(partial(programs.precision_cost, each, figure) for each in (by_luck, by_edges))
        )
        seconds = (f"{cost / half_width**2:,.2f} s" for cost in (slow, fast))
        row(label, f"±{half_width:g}", *seconds, f"{slow / fast:,.0f}×")

    heading("Perfect play", "Hands a second")
    for bet, shoes in [("dragon-7", 1e5), ("banker", 4e4)]:
        command = f"baccarat simulate --bet {bet} --perfect-play --trials {shoes:.0f}"
        row(f"`{bet}`", rate(*programs.medians(partial(programs.simulation_rate, command))))

    def shoes_rate(bet: str) -> float:
        name = f"baccarat-odds-call/10000-shoes{bet}"
        return programs.benchmark_rate("baccarat_odds_benchmark", name)

    heading("10,000 shoes in a request", "Seconds", "Of the main bets' time")
    for bet in ("player-pair", "perfect-pair", "jackpot-baccarat", "lucky-match"):
        main_bets, other = programs.medians(partial(shoes_rate, ""), partial(shoes_rate, f"/{bet}"))
        row(f"`{bet}`", f"{1e4 / other:.2f}", f"{main_bets / other:.1f}×")


def scaling(programs: Programs) -> None:
    heading("Simulation", "Two threads against one", "Cost of gRPC", "Peak MB", "At 10× the trials")

    def speed(command: str, flags: str) -> float:
        output = programs.run("oddswright", f"{command} --seed 1 --json {flags}").output
        return float(json.loads(output)["timing"]["trialsPerSecond"])

    with programs.server() as address:
        for game, trials in [("baccarat", 2e6), ("bingo", 1.5e6), ("pairs", 4e7)]:
            command = f"{game} simulate --trials {trials:.0f}"
            two, remote = programs.median_ratios(
                partial(speed, command, "--threads 1"),
                partial(speed, command, "--threads 2"),
                partial(speed, command, f"--threads 1 --server {address}"),
            )
            peaks = [
                programs.run("oddswright", f"{game} simulate --trials {n:.0f}").peak_megabytes
                for n in (trials, 10 * trials)
            ]
            row(game, f"{two:.2f}×", f"{1 - remote:.1%}", *(f"{p:.0f}" for p in peaks))


def growth(programs: Programs) -> None:
    heading("Job", "Size", "CPU seconds", "Peak MB", "At 10× the size: seconds", "Peak MB")
    shoe = "BPPBTBBP" * 10 + "\n"

    def cards(command: str) -> Callable[[int], str]:
        return lambda count: command.format(programs.card_file(count))

    def log(command: str) -> Callable[[int], str]:
        return lambda hands: f"{command} {programs.file(shoe * (hands // 80))}"

    def shoes(count: int) -> str:
        request = {"shoes": [{"seen": [{"rank": i % 13 + 1}]} for i in range(count)]}
        return f"baccarat odds --request {programs.file(json.dumps(request))}"

    for label, size, command in [
        ("Cards generated", 100_000, "bingo cards --seed 1 --count {}".format),
        ("Cards audited", 100_000, cards("bingo audit {}")),
        ("Cards in a live room", 100_000, cards("bingo room {} --calls 1,16,31,46")),
        ("Cards simulated", 10_000, cards("bingo simulate --card-file {} --trials 1e5")),
        ("The same, as JSON", 10_000, cards("bingo simulate --card-file {} --trials 1e5 --json")),
        ("Hands in a log, audited", 1_000_000, log("baccarat audit")),
        ("Hands in a log, signals", 1_000_000, log("baccarat signals")),
        ("Hands in a session", 10_000, "baccarat session --hands {} --trials 1000".format),
        ("Shoes priced", 1000, shoes),
    ]:
        cells = []
        for count in (size, 10 * size):
            usage = programs.median_usage(command(count))
            cells += [f"{usage.cpu_seconds:.2f}", f"{usage.peak_megabytes:.0f}"]
        row(label, f"{size:,}", *cells)


def start_up(programs: Programs) -> None:
    heading("Command", "Start to exit")
    for command in [
        "bingo odds",
        "baccarat odds",
        "baccarat roads BBPTPB",
        "pairs odds",
        *(f"{game} simulate --trials 1000" for game in ("bingo", "baccarat", "pairs")),
    ]:
        row(f"`{command}`", f"{1000 * programs.median_usage(command).wall_seconds:.0f} ms")


def counters(programs: Programs, program: str, columns: dict[str, str]) -> None:
    """A row for each of the program's benchmarks. `columns` gives each heading's format."""
    heading("Case", *columns)
    for case in json.loads(programs.run(program, "--benchmark_format=json").output)["benchmarks"]:
        name = " ".join(case["name"].split("/")[1:-2]).replace("_", " ")
        row(name, *(cell.format(**case) for cell in columns.values()))


def load(programs: Programs) -> None:
    rates = {"Calls a second": "{items_per_second:,.0f}", "Of nothing": "{of_nothing:.0%}"}
    latencies = {"p50 ms": "{p50_ms:.2f}", "p99 ms": "{p99_ms:.2f}"}
    costs = {"Server's CPU ms": "{server_cpu_ms:.3f}", "MiB": "{server_mib:.0f}"}
    counters(programs, "load_benchmark", rates | latencies | costs)


def saturation(programs: Programs) -> None:
    held = {
        "Refused": "{refused:.0f}",
        "Threads": "{server_threads:.0f}",
        "MiB": "{server_mib:.0f}",
    }
    times = {"Health ms": "{health_ms:.0f}", "Scrape ms": "{scrape_ms:.0f}"}
    counters(programs, "saturation_benchmark", held | times | {"Cancel ms": "{real_time:.0f}"})


def live(programs: Programs) -> None:
    columns = {"Calls waiting": "{waiting_calls:.0f}", "p50 ms": "{p50_ms:.2f}"}
    counters(programs, "live_benchmark", columns | {"p99 ms": "{p99_ms:.2f}"})


def web(programs: Programs) -> None:
    script = Path(__file__).with_name("web_benchmark.py")
    path = f"{programs.folder}:{os.environ['PATH']}"
    subprocess.run([sys.executable, "-B", script], env={"PATH": path}, check=True)


def parts(programs: Programs) -> None:
    """Every other Google Benchmark program, in its own format."""
    for program in sorted(programs.folder.glob("*_benchmark")):
        if program.name == "baccarat_cards_benchmark" or program.name in (
            "load_benchmark",
            "saturation_benchmark",
            "live_benchmark",
        ):
            continue
        print(f"\n{program.name}\n{programs.run(program.name, '').output}", flush=True)


def main() -> None:
    alone = (ratios, precision, neighbours, edges, card_bets, scaling, growth, start_up)
    sections = {each.__name__: each for each in (*alone, load, saturation, live, web, parts)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(sections)}; all by default")
    parser.add_argument("--programs", type=Path, required=True, help="the folder of the programs")
    parser.add_argument("--rounds", type=int, default=3, help="runs behind each median")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(sections):
        parser.error(f"no such section: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.sections or sections:
            sections[name](Programs(arguments.programs, Path(scratch), arguments.rounds))


if __name__ == "__main__":
    main()
