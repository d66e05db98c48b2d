"""The chase's bot, beside BSD robots' autoplayer."""

from tests.benchmarks.bot import measure
from tests.benchmarks.measure import row

BSD_MEAN_LEVELS = 2.91


def rows():
    found = measure(games=1000, levels=5000)
    mean, error = found["base_mean_levels"], found["base_standard_error"]
    what = f"Base rules: mean cleared in 1,000 games (standard error {error:.2f})"
    yield row(
        what, mean, "BSD's 2.91", BSD_MEAN_LEVELS, at_least=5.8 / BSD_MEAN_LEVELS, unit="levels"
    )
    survived = found["full_survived_percent"] * 50
    yield row(
        "Full rules: survived of 5,000 levels from 12 up",
        survived,
        "99.5%",
        4975,
        at_least=1,
        unit="levels",
    )
    for rules in ("base", "full"):
        yield row(f"Mean thinking, {rules} rules", found[f"{rules}_mean_ms"], "5 ms", 5, 1)
        yield row(f"Longest thinking, {rules} rules", found[f"{rules}_worst_ms"], "100 ms", 100)
