"""One look for every figure."""

from collections.abc import Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.ticker import LogFormatter

# From Okabe and Ito's colour-blind-safe palette. The polarities' colours mean nothing else.
POLARITY_COLOURS = {"negative": "#D55E00", "neutral": "#999999", "positive": "#0072B2"}
GREEN, PURPLE, AMBER, SKY, INK, BROWN = "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#333333", "#8C6D31"
SPLIT_COLOURS = {"full": GREEN, "contrastive": PURPLE, "no aspect": AMBER, "test": GREEN, "held-out": PURPLE}


def use_style() -> None:
    sns.set_theme(style="whitegrid", palette=[GREEN, PURPLE, AMBER, SKY, INK, BROWN], font_scale=0.9)
    plt.rcParams.update(
        {
            "figure.constrained_layout.use": True,
            "figure.titleweight": "bold",
            "axes.spines.top": False,
            "axes.spines.right": False,
            "grid.color": "#E8E8E8",
            "legend.frameon": False,
            "text.parse_math": False,  # a dollar sign is a dollar sign
            "axes.formatter.use_mathtext": False,
        }
    )


class _PlainLog(LogFormatter):
    def __call__(self, x: float, pos: int | None = None) -> str:
        return f"{x:,.12g}" if super().__call__(x, pos) else ""


def plain_log_ticks(figure: Any) -> None:
    """A log axis writes its ticks as formulas, which our style would show as source. Write ordinary numbers."""
    for axis in (axis for panel in figure.axes for axis in (panel.xaxis, panel.yaxis)):
        if isinstance(axis.get_major_formatter(), LogFormatter):
            axis.set_major_formatter(_PlainLog())
        if isinstance(axis.get_minor_formatter(), LogFormatter):
            axis.set_minor_formatter(_PlainLog())


def panels(titles: Sequence[str], height: float = 3.6, **sharing: Any) -> tuple[Any, dict[str, Axes]]:
    """A figure with one titled panel for each title, side by side."""
    figure, axes = plt.subplots(
        1, len(titles), figsize=(min(12, 5 + 3 * len(titles)), height), squeeze=False, **sharing
    )
    for axis, title in zip(axes[0], titles, strict=True):
        axis.set_title(title)
    return figure, dict(zip(titles, axes[0], strict=True))


def dots(axis: Axes, results: pd.DataFrame, by: str, rows: Sequence[str], shift: float = 0, **style: Any) -> None:
    """Each result as a dot on its interval, in the row that its `by` names. Small ticks mark several seeds."""
    heights = np.array([list(rows).index(name) for name in results[by]]) + shift
    axis.hlines(heights, results["low"], results["high"], color=style["color"], linewidth=2, alpha=0.55)
    axis.plot(results["value"], heights, linestyle="", **{"marker": "o", **style})
    for height, seeds in zip(heights, results["seeds"], strict=True):
        if len(seeds) > 1:
            axis.plot(seeds, [height] * len(seeds), "|", color=style["color"], markersize=9)
    axis.set_yticks(range(len(rows)), rows)
    axis.set_ylim(len(rows) - 0.5, -0.5)


def curve(axis: Axes, results: pd.DataFrame, x: str, **style: Any) -> None:
    """Results as a line through their values, in the band of their intervals. Small dots mark several seeds."""
    axis.plot(results[x], results["value"], marker="o", **style)
    axis.fill_between(results[x], results["low"], results["high"], color=style["color"], alpha=0.15, linewidth=0)
    for place, seeds in zip(results[x], results["seeds"], strict=True):
        if len(seeds) > 1:
            axis.plot([place] * len(seeds), seeds, ".", color=style["color"], markersize=4)


def legend_below(figure: Any, columns: int = 3) -> None:
    """One legend for all panels, above the caption."""
    entries: dict[str, Any] = {}
    for axis in figure.axes:
        entries |= {label: handle for handle, label in zip(*axis.get_legend_handles_labels(), strict=True)}
        if axis.get_legend():
            axis.get_legend().remove()
    figure.legend(entries.values(), entries.keys(), loc="outside lower center", ncols=columns)
