"""The pictures of new tiles: each square's layers composed into one, and all packed into PNG files."""

import io
from collections.abc import Sequence
from math import ceil, gcd, lcm
from typing import Any

from PIL import Image, ImageChops

from tilewright.authoring.tiled.omissions import Omissions
from tilewright.authoring.tiled.reader import TiledMap
from tilewright.authoring.tiled.stamps import Piece
from tilewright.mods.schema.media import SQUARE

_LARGEST_CELL = 64
_TALLEST_SHEET = 4096
_MOST_FRAMES = 32
_LONGEST_LOOP_MS = 60_000
_COLUMNS = 16


class Sheet:
    """Pictures that come out alike share a cell."""

    def __init__(self, tiled: TiledMap, stem: str, left_out: Omissions) -> None:
        self._map, self._stem, self._left_out = tiled, stem, left_out
        self._side = min(max(tiled.tile_size), _LARGEST_CELL)
        self._pages: list[dict[bytes, int]] = [{}]
        self._capacity = _TALLEST_SHEET // self._side * _COLUMNS

    def sprite(self, pieces: Sequence[Piece]) -> tuple[dict[str, Any], str]:
        """A sprite's fields, and its average colour."""
        step, count = self._timing(pieces)
        frames = [self._composed(pieces, index * step) for index in range(count)]
        if len(self._pages[-1]) + count > self._capacity:
            self._pages.append({})
        page = self._pages[-1]
        numbers = [page.setdefault(frame.tobytes(), len(page)) for frame in frames]
        cells = [[number % _COLUMNS, number // _COLUMNS] for number in numbers]
        fields: dict[str, Any] = {"image": self._path(len(self._pages) - 1)}
        fields |= {"cells": cells, "frame_ms": step} if len(set(numbers)) > 1 else {"cell": cells[0]}
        if self._side != SQUARE:
            fields["cell_size"] = [self._side, self._side]
        return fields, "#" + frames[0].resize((1, 1), Image.Resampling.BOX).tobytes()[:3].hex()

    def _timing(self, pieces: Sequence[Piece]) -> tuple[int, int]:
        """A sprite's frames are all as long, so a longer one is repeated."""
        periods = [piece.kind.period for piece in pieces if piece.kind.period]
        if not periods:
            return 0, 1
        step = gcd(*(duration for piece in pieces for _, duration in piece.kind.frames))
        if lcm(*periods) // step <= _MOST_FRAMES and step <= _LONGEST_LOOP_MS:
            return step, lcm(*periods) // step
        self._left_out.add_once(
            f"the exact timing of animations, which get at most {_MOST_FRAMES} equal frames"
        )
        return ceil(min(max(periods), _LONGEST_LOOP_MS) / _MOST_FRAMES), _MOST_FRAMES

    def _composed(self, pieces: Sequence[Piece], time: int) -> Image.Image:
        square = Image.new("RGBA", self._map.tile_size, self._map.background or "#00000000")
        for piece in pieces:
            picture = piece.kind.frame_at(time).rotate(-90 * piece.quarter_turns, expand=True)
            picture = picture.resize((piece.width, piece.height), Image.Resampling.NEAREST)
            part = picture.crop(
                (-piece.left, -piece.top, square.width - piece.left, square.height - piece.top)
            )
            tint = Image.new("RGBA", part.size, tuple(round(255 * each) for each in piece.tint))
            square.alpha_composite(ImageChops.multiply(part, tint))
        is_shrunk = max(square.size) > self._side
        if is_shrunk:
            self._left_out.add_once(f"detail finer than {_LARGEST_CELL} pixels to a square")
        return square.resize(
            (self._side,) * 2, Image.Resampling.BOX if is_shrunk else Image.Resampling.NEAREST
        )

    def _path(self, index: int) -> str:
        return f"{self._stem}{f'-{index + 1}' if index else ''}.png"

    def files(self) -> dict[str, bytes]:
        files, side = {}, self._side
        for index, page in enumerate(self._pages):
            if not page:
                continue
            size = min(len(page), _COLUMNS) * side, ceil(len(page) / _COLUMNS) * side
            sheet, packed = Image.new("RGBA", size), io.BytesIO()
            for pixels, number in page.items():
                corner = number % _COLUMNS * side, number // _COLUMNS * side
                sheet.paste(Image.frombytes("RGBA", (side, side), pixels), corner)
            sheet.save(packed, "PNG")
            files[self._path(index)] = packed.getvalue()
        return files
