"""The pyglet window: it draws any scene, and turns pointer and keys into gestures."""
