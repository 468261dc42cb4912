"""Plays real games against `serve`, and the same traffic against a bare Daphne relay, and prints both."""

import argparse
import asyncio
import gc
import resource
from statistics import median

from . import trials
from .servers import Relay, Site
from .trials import Figures

SECONDS = {"saturated": 10, "paced": 60, "largest": 600, "soak": 600, "restart": 35}
GAMES = {"soak": {"rules": {"max_hands": 1}}, "restart": {"turn_seconds": 15}}
BESIDE_THE_RELAY = ("saturated", "paced")


def report(title: str, site: list[Figures], relay: list[Figures]) -> None:
    def summary(runs: list[Figures], name: str) -> str:
        values = [run[name] for run in runs]
        return f"{median(values):.1f}" + (f" ({min(values):.1f} to {max(values):.1f})" if len(runs) > 1 else "")

    print(f"\n| {title} | Site | Relay | Ratio |\n|---|---|---|---|")
    for name in site[0]:
        beside = "|"
        if relay and name in relay[0]:
            ours, theirs = (median(run[name] for run in runs) for runs in (site, relay))
            beside = f"{summary(relay, name)} | {ours / theirs:.2f}"
        print(f"| {name} | {summary(site, name)} | {beside} |", flush=True)


async def measure(trial: str, tables: int, seconds: float, runs: int, servers: int) -> None:
    run, site, relay = getattr(trials, trial), [], []
    for _ in range(runs):
        site.append(await run(Site(tables, servers, **GAMES.get(trial, {})), tables, seconds))
        if trial in BESIDE_THE_RELAY:
            relay.append(await run(Relay(round(site[-1]["Frame, bytes"])), tables, seconds))
        gc.collect()
    report(f"{trial}, {tables} tables", site, relay)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("trial", choices=SECONDS)
    parser.add_argument("--tables", type=int, nargs="+", default=[1000])
    parser.add_argument("--seconds", type=float)
    parser.add_argument("--runs", type=int, help="3 beside the relay, otherwise 1")
    parser.add_argument("--servers", type=int, default=1, help="more than one needs DATABASE_URL and REDIS_URL")
    options = parser.parse_args()
    trial = options.trial
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    # The client's own pauses would count as the server's latency.
    gc.set_threshold(500_000, 50, 100)
    runs = options.runs or (3 if trial in BESIDE_THE_RELAY else 1)
    for tables in options.tables:
        asyncio.run(measure(trial, tables, options.seconds or SECONDS[trial], runs, options.servers))


main()
