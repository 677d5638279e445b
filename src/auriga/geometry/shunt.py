"""A blow between two chariots (A14), as pymunk plays it out."""

import math

from auriga.geometry.path import Leg
from auriga.geometry.pose import Pose
from auriga.geometry.templates import ChariotSize

_FRICTION = 0.6
_SKIN = 0.01
"""Chariots that touch must overlap a little for pymunk to see it."""
_LEAST_TURN, _MOST_TURN = 0.05, 90.0


def shunt(size: ChariotSize, mover: Pose, motion: Leg, glide: float, struck: Pose, masses: tuple[float, float]) -> Leg:
    """The way that a struck chariot is sent, if nothing stops it. `motion` is the leg that the mover was on.

    `glide` is how far a square blow between equals sends it.
    The sand slows a chariot in proportion to its velocity, so its whole glide is that velocity for a fixed time.
    """
    import pymunk

    space = pymunk.Space()
    space.iterations = 50
    bodies = []
    for pose, mass in zip((mover, struck), masses, strict=True):
        body = pymunk.Body(mass, pymunk.moment_for_box(mass, (size.length, size.width)))
        body.position, body.angle = pose.centre, math.radians(pose.heading)
        shape = pymunk.Poly.create_box(body, (size.length, size.width), radius=_SKIN)
        shape.friction = _FRICTION
        space.add(body, shape)
        bodies.append(body)
    striker, target = bodies

    # Equals share the mover's velocity, so it starts with twice the glide.
    length = motion.travel or abs(math.radians(motion.turn)) * size.radius
    blow = motion.part(2 * glide / length) if length else motion
    striker.velocity = pymunk.Vec2d(blow.forward, blow.left).rotated(striker.angle)
    striker.angular_velocity = math.radians(blow.turn)
    space.step(1e-6)

    forward, left = target.velocity.rotated(-target.angle)
    turn = min(max(math.degrees(target.angular_velocity), -_MOST_TURN), _MOST_TURN)
    return Leg(forward, left, turn if abs(turn) >= _LEAST_TURN else 0.0)
