"""Painting with OpenGL: one shader, one texture for all text, and one buffer of triangles a frame."""

import operator
from collections.abc import Sequence
from itertools import groupby, takewhile

import numpy as np
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from auriga.scene import colours
from auriga.ui.layout.layers import Layer
from auriga.view.atlas import Atlas
from auriga.view.canvas import Canvas
from auriga.view.mesh import Vertices

_VERTEX_SHADER = """#version 330 core
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 place_in_atlas;
layout(location = 2) in vec4 colour;
uniform vec2 pixels;
out vec2 texel;
flat out vec4 tint;
void main() {
    gl_Position = vec4(place / pixels * 2.0 - 1.0, 0.0, 1.0);
    texel = place_in_atlas;
    tint = colour / 255.0;
}
"""
_FRAGMENT_SHADER = """#version 330 core
in vec2 texel;
flat in vec4 tint;
uniform sampler2D atlas;
out vec4 result;
void main() {
    result = tint;
    // The power keeps thin strokes of small letters from fading.
    if (texel.x > -0.75) result.a *= pow(textureLod(atlas, texel / vec2(textureSize(atlas, 0)), 0.0).r, 0.8);
}
"""
_ATTRIBUTES = (2, gl.GL_FLOAT, 0), (2, gl.GL_SHORT, 8), (4, gl.GL_UNSIGNED_BYTE, 12)
"""The parts of a vertex, as `mesh` packs them: how many numbers, of which kind, from which byte."""
_VERTEX_BYTES = 16
_ATLAS_SIDE = 2048
_LARGE = 10_000
"""A part with more vertices, such as a board, is sent as it is: joining it to others would copy megabytes."""


class Painter:
    def __init__(self) -> None:
        self._program = ShaderProgram(Shader(_VERTEX_SHADER, "vertex"), Shader(_FRAGMENT_SHADER, "fragment"))
        self.canvas = Canvas(Atlas(_ATLAS_SIDE))
        self._buffered: list[Vertices] = []
        self._capacity = 0
        self._names = array, buffer, texture = gl.GLuint(), gl.GLuint(), gl.GLuint()
        gl.glGenVertexArrays(1, array)
        gl.glBindVertexArray(array)
        gl.glGenBuffers(1, buffer)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
        for index, (count, kind, offset) in enumerate(_ATTRIBUTES):
            gl.glEnableVertexAttribArray(index)
            gl.glVertexAttribPointer(index, count, kind, gl.GL_FALSE, _VERTEX_BYTES, offset)
        gl.glGenTextures(1, texture)
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_R8, _ATLAS_SIDE, _ATLAS_SIDE, 0, gl.GL_RED, gl.GL_UNSIGNED_BYTE, None
        )
        gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        gl.glClearColor(*(level / 255 for level in colours.rgba(colours.PANEL)))

    def paint(self, layers: Sequence[Layer], size: tuple[int, int], scale: float) -> None:
        """`size` is in pixels, and `scale` is the pixels in one of the screen's units."""
        parts, calls = self.canvas.compose(layers, scale)
        array, buffer, texture = self._names  # pyglet binds its own between frames.
        gl.glBindVertexArray(array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        self._copy_fresh_text()
        self._copy_changed(parts)
        gl.glViewport(0, 0, *size)
        gl.glDisable(gl.GL_SCISSOR_TEST)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        self._program.use()
        self._program["pixels"] = size
        first = 0
        for count, clip in calls:
            gl.glScissor(*clip)
            gl.glDrawArrays(gl.GL_TRIANGLES, first, count)
            first += count
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _copy_changed(self, parts: list[Vertices]) -> None:
        """The board is most of a frame and comes early in it, so as a rule it stays in the buffer as it is."""
        if (needed := sum(part.nbytes for part in parts)) > self._capacity:
            self._capacity, self._buffered = 2 * needed, []
            gl.glBufferData(gl.GL_ARRAY_BUFFER, self._capacity, None, gl.GL_DYNAMIC_DRAW)
        same = sum(takewhile(bool, map(operator.is_, parts, self._buffered)))
        offset = sum(part.nbytes for part in parts[:same])
        for is_large, group in groupby(parts[same:], lambda part: len(part) > _LARGE):
            for block in group if is_large else [np.concatenate(list(group))]:
                gl.glBufferSubData(gl.GL_ARRAY_BUFFER, offset, block.nbytes, block.ctypes.data)
                offset += block.nbytes
        self._buffered = parts

    def _copy_fresh_text(self) -> None:
        fresh = self.canvas.atlas.fresh
        while fresh:
            (u, v), mask = fresh.pop()
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, u, v, *mask.size, gl.GL_RED, gl.GL_UNSIGNED_BYTE, mask.tobytes())
