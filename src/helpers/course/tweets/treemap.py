"""A treemap whose every label fits inside its own tile."""

from collections.abc import Sequence

import matplotlib as mpl
import pandas as pd
import squarify
from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Rectangle
from matplotlib.textpath import text_to_path


def treemap(axis: Axes, counts: pd.Series, colour: str, labels: Sequence[str]) -> None:
    """Tiles with areas in proportion to `counts`, largest first. The axis must have its final size."""
    width, height = (72 * side / axis.figure.dpi for side in (axis.bbox.width, axis.bbox.height))  # in points
    tiles = squarify.squarify(squarify.normalize_sizes(counts.tolist(), width, height), 0, 0, width, height)
    for tile, label, count in zip(tiles, labels, counts, strict=True):
        fill = mpl.colors.to_rgba(colour, 0.15 + 0.4 * count / counts.max())
        axis.add_patch(Rectangle((tile["x"], tile["y"]), tile["dx"], tile["dy"], fc=fill, ec="white", lw=1.5))
        length = text_to_path.get_text_width_height_descent(label, FontProperties(size=100), ismath=False)[0] / 100
        across, upright = (
            min(22, 0.82 * along / max(length, 0.5), 0.6 * other)
            for along, other in [(tile["dx"], tile["dy"]), (tile["dy"], tile["dx"])]
        )
        size, angle = (upright, 90) if across < 9 and upright > 1.1 * across else (across, 0)
        centre = tile["x"] + tile["dx"] / 2, tile["y"] + tile["dy"] / 2
        axis.text(*centre, label, ha="center", va="center", fontsize=size, rotation=angle, parse_math=False)
    axis.set(xlim=(0, width), ylim=(height, 0))
    axis.set_axis_off()
