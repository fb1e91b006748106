"""Pictures of an App, drawn off screen."""

import arcade
from PIL import Image

from tilewright.window.app import App
from tilewright.window.toolkit.renderer import Renderer


class Offscreen:
    """Use it in a `with` statement."""

    def __init__(self) -> None:
        self._window = arcade.Window(64, 64, visible=False, antialiasing=False)
        self._renderer = Renderer(self._window.ctx)

    def __enter__(self) -> "Offscreen":
        return self

    def __exit__(self, *_exception: object) -> None:
        self._window.close()

    def shoot(self, app: App) -> Image.Image:
        context = self._window.ctx
        texture = context.texture(app.size)
        target = context.framebuffer(color_attachments=[texture])
        self._renderer.draw(app.frame(), target, app.size)
        picture = Image.frombytes("RGBA", app.size, target.read(components=4))
        del target, texture
        context.gc()
        return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("RGB")
