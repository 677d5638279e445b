"""The pyglet window: it draws any scene, and turns pointer and keys into gestures."""

import pyglet

# Both must be set before pyglet's own window module is imported, which would otherwise open a hidden window.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False
