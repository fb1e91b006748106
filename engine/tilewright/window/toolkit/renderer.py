"""Draws canvases with OpenGL."""

from collections.abc import Iterable

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer, Texture2D
from pyglet import gl

from tilewright.window.toolkit.atlas import Atlas
from tilewright.window.toolkit.canvas import FLOATS_PER_QUAD, Canvas
from tilewright.window.toolkit.colors import BACKDROP
from tilewright.window.toolkit.geometry import Rect

_VERTEX_SHADER = """
#version 330
uniform vec2 screen;
uniform vec3 placing;
in vec2 corner;
in vec4 rect;
in vec4 region;
in vec4 color;
out vec2 texel;
flat out vec4 shade;
void main() {
    vec2 start = floor(rect.xy * placing.z + placing.xy + 0.5);
    vec2 end = floor((rect.xy + rect.zw) * placing.z + placing.xy + 0.5);
    gl_Position = vec4((mix(start, end, corner) / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    texel = mix(region.xy, region.zw, corner);
    shade = color;
}
"""
_FRAGMENT_SHADER = """
#version 330
uniform sampler2D atlas;
uniform vec4 tint;
in vec2 texel;
flat in vec4 shade;
out vec4 result;
void main() {
#if SMOOTH
    // At a fractional scale, blend only across the screen pixel that straddles two art pixels.
    vec2 seam = floor(texel + 0.5);
    vec2 at = seam + clamp((texel - seam) / max(fwidth(texel), 0.0001), -0.5, 0.5);
    vec4 found = texture(atlas, at / vec2(textureSize(atlas, 0)));
#else
    vec4 found = texelFetch(atlas, ivec2(texel), 0);
#endif
    vec3 lit = found.rgb * shade.rgb;
    lit = mix(lit, tint.rgb * dot(lit, vec3(0.42, 0.72, 0.2)), tint.a);
    result = vec4(min(lit, found.a), found.a) * shade.a;
}
"""
_CORNERS = bytes((0, 0, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0, 255, 255, 0, 0))


def _cut_to(box: Rect, size: tuple[int, int]) -> None:
    """Arcade's own scissor is in window units, which are larger than pixels on a dense display."""
    gl.glScissor(*map(round, (box.x, size[1] - box.bottom, box.width, box.height)))


class Renderer:
    def __init__(self, context: ArcadeContext) -> None:
        self._context = context
        self._programs = {
            is_smooth: context.program(
                vertex_shader=_VERTEX_SHADER,
                fragment_shader=_FRAGMENT_SHADER.replace("SMOOTH", str(int(is_smooth))),
            )
            for is_smooth in (False, True)
        }
        self._quads = context.buffer(reserve=FLOATS_PER_QUAD * 4, usage="stream")
        self._geometry = context.geometry(
            [
                BufferDescription(context.buffer(data=_CORNERS), "2f1 2x1", ["corner"]),
                BufferDescription(self._quads, "4f 4f 4f", ["rect", "region", "color"], instanced=True),
            ],
            mode=context.TRIANGLE_STRIP,
        )
        self._atlas: Atlas | None = None
        self._texture: Texture2D | None = None

    def draw(
        self, canvases: Iterable[Canvas], target: Framebuffer, size: tuple[int, int], part: Rect | None = None
    ) -> None:
        """With `part`, in screen pixels, the rest of the target is left as it is."""
        context, part = self._context, part or Rect(0, 0, *size)
        target.use()
        _cut_to(part, size)
        gl.glClearColor(*BACKDROP)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        context.enable(context.BLEND)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        for canvas in canvases:
            if not canvas.quads:
                continue
            self._upload(canvas.atlas)
            program = self._programs[canvas.is_blended]
            program["screen"] = size
            program["placing"] = (*canvas.origin, canvas.scale)
            program["tint"] = canvas.tint
            _cut_to(part.within(canvas.clip) if canvas.clip else part, size)
            self._quads.orphan(len(canvas.quads) * canvas.quads.itemsize)
            self._quads.write(canvas.quads)
            self._geometry.render(program, vertices=4, instances=len(canvas.quads) // FLOATS_PER_QUAD)
        target.scissor = None

    def _upload(self, atlas: Atlas) -> None:
        image = atlas.image
        if self._texture is None or atlas is not self._atlas or self._texture.size != image.size:
            if self._texture is not None:
                self._texture.delete()  # type: ignore[no-untyped-call]
            self._atlas, self._texture = atlas, self._context.texture(image.size, data=image.tobytes())
        else:
            for left, top, right, bottom in atlas.changes:
                patch = image.crop((left, top, right, bottom))
                self._texture.write(patch.tobytes(), viewport=(left, top, *patch.size))
        atlas.changes.clear()
        self._texture.use(0)
