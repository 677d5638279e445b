// A whole move on Box2D 2.4's time of impact, with no Python in the loop. native_box2d.py builds and calls it.
//
// Each leg gathers what lies within its bounds. An arc is then cut into pieces, and a thing goes to
// b2TimeOfImpact only if the chariot's bounding circle passes near it on that piece.

#include <box2d/b2_distance.h>
#include <box2d/b2_time_of_impact.h>
#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace {

constexpr float kRadians = b2_pi / 180;
constexpr size_t kFew = 24;  // Up to this many things, a scan is quicker than the tree.

struct Thing {
  b2AABB bounds;
  b2Vec2 corners[4];
  int count;
  float radius;
  b2Vec2 centre, along;  // The thing lies within `reach` of the line centre ± half * along.
  float half, reach;
};

struct Group {
  std::vector<Thing> things;
  b2DynamicTree tree;

  void index() {
    if (things.size() > kFew)
      for (Thing& thing : things) tree.CreateProxy(thing.bounds, &thing);
  }
};

struct World {
  float scale, longer, wider, radius, most_turn;
  b2Vec2 corners[4];
  Group walls;
  std::vector<Group> scenes;
  std::vector<const Thing*> near;

  explicit World(size_t count) : scenes(count) {}
};

struct Gatherer {
  const Group& group;
  const Thing* mover;
  std::vector<const Thing*>& near;

  bool QueryCallback(int32 id) {
    const auto* thing = static_cast<const Thing*>(group.tree.GetUserData(id));
    if (thing != mover) near.push_back(thing);
    return true;
  }

  void gather(const b2AABB& bounds) {
    if (group.things.size() > kFew) return group.tree.Query(this, bounds);
    for (const Thing& thing : group.things)
      if (b2TestOverlap(bounds, thing.bounds) && &thing != mover) near.push_back(&thing);
  }
};

void add(Group& group, Thing thing) {
  b2Vec2 low = thing.corners[0], high = low, skin(thing.radius, thing.radius);
  for (int i = 1; i < thing.count; ++i) low = b2Min(low, thing.corners[i]), high = b2Max(high, thing.corners[i]);
  thing.bounds = {low - skin, high + skin};
  group.things.push_back(thing);
}

// Whether a circle that goes from one point to another may touch a thing.
bool may_touch(const Thing& thing, b2Vec2 from, b2Vec2 to, float radius) {
  const float reach = radius + thing.reach;
  const b2Vec2 way = to - from, offset = thing.centre - from;
  const float share = b2Clamp(b2Dot(offset, way) / (way.LengthSquared() + b2_epsilon), 0.0f, 1.0f);
  if ((offset - share * way).LengthSquared() > (reach + thing.half) * (reach + thing.half)) return false;
  const float one = b2Cross(thing.along, offset), other = b2Cross(thing.along, offset - way);
  return std::min(one, other) < reach && std::max(one, other) > -reach;
}

struct Mover {
  World& world;
  const Group& scene;
  const Thing* self;
  b2Vec2 centre;
  float angle;
  b2Rot facing{angle};

  void gather(b2Vec2 end, b2Vec2 out) {
    const b2AABB bounds{b2Min(centre, end) - out, b2Max(centre, end) + out};
    world.near.clear();
    Gatherer{world.walls, self, world.near}.gather(bounds);
    Gatherer{scene, self, world.near}.gather(bounds);
  }

  // The share of a sweep that can be driven, which is above 1 if nothing stops it.
  float first_contact(const b2Sweep& sweep, b2Vec2 end, float bulge) const {
    float share = 2;
    for (const Thing* thing : world.near) {
      if (!may_touch(*thing, centre, end, world.radius + bulge)) continue;
      b2TOIInput input;
      input.proxyA.Set(world.corners, 4, b2_polygonRadius);
      input.proxyB.Set(thing->corners, thing->count, thing->radius);
      input.sweepA = sweep;
      input.sweepB = {b2Vec2_zero, b2Vec2_zero, b2Vec2_zero, 0, 0, 0};
      input.tMax = std::min(share, 1.0f);
      b2TOIOutput output;
      b2TimeOfImpact(&output, &input);
      if (output.state != b2TOIOutput::e_separated) share = output.t;
    }
    return share;
  }

  // Each of these two drives a leg, and says whether it was stopped.
  bool straight(b2Vec2 own) {
    if (own == b2Vec2_zero) return false;
    const b2Vec2 way = b2Mul(facing, own), end = centre + way;
    const float c = b2Abs(facing.c), s = b2Abs(facing.s);
    gather(end, b2Vec2(world.longer * c + world.wider * s, world.longer * s + world.wider * c));
    const float share = first_contact({b2Vec2_zero, centre, end, angle, angle, 0}, end, 0);
    centre += std::min(share, 1.0f) * way;
    return share <= 1;
  }

  bool arc(float length, float turn) {
    if (turn == 0) return false;
    const b2Vec2 own(0, length / turn), pivot = centre + b2Mul(facing, own);
    const float last = angle + turn, out = world.radius + b2Abs(length * turn) / 8;
    facing.Set(last);
    const b2Vec2 whole = pivot - b2Mul(facing, own);
    gather(whole, b2Vec2(out, out));
    if (!world.near.empty()) {
      const int pieces = std::ceil(b2Abs(turn) / world.most_turn - 1e-4f);
      const float step = turn / std::max(pieces, 1), bulge = b2Abs(own.y) * step * step / 8;
      const b2Rot onward(step);
      for (int piece = 0; piece < pieces; ++piece, angle += step) {
        const b2Vec2 end = pivot + b2Mul(onward, centre - pivot);
        const float share = first_contact({own, pivot, pivot, angle, angle + step, 0}, end, bulge);
        if (share <= 1) {
          angle += share * step;
          centre = pivot - b2Mul(b2Rot(angle), own);
          return true;
        }
        centre = end;
      }
    }
    centre = whole, angle = last;
    return false;
  }

  // A12, with legs in one line joined.
  bool drive(const double* row) {
    const float turned = row[1] * kRadians, tilt = row[3] * kRadians;
    float length = row[0] * world.scale, turn = turned, last = world.longer + row[4] * world.scale;
    b2Vec2 first(world.longer, row[2] * world.scale);
    if (last < 0) {
      first *= b2Clamp(1 + (last + length) / first.Length(), 0.0f, 1.0f);
      const float kept = length > 0 ? std::max(1 + last / length, 0.0f) : 0;
      length *= kept, turn *= kept, last = 0;
    }
    if (turn == 0) last += length;
    if (turn == 0 && tilt == 0 && first.y == 0) return straight(b2Vec2(first.x + last, 0));
    return straight(first) || arc(0, tilt) || arc(length, turn) || straight(b2Vec2(last, 0)) || arc(0, -tilt * row[5]);
  }
};

}  // namespace

extern "C" {

World* create_world(double length, double width, double units, double slops, double most_turn, const double* walls,
                    int64_t wall_count, const double* bodies, int64_t scene_count, int64_t body_count) {
  auto* world = new World(scene_count);
  const float scale = world->scale = units / length;
  const float longer = world->longer = units / 2, wider = world->wider = width * scale / 2;
  world->radius = std::hypot(longer, wider), world->most_turn = most_turn * kRadians;
  const b2Vec2 signs[4] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
  // Box2D stops shapes a slop apart. The mover is made smaller by more, so that it can leave what it touches.
  const float margin = slops * b2_linearSlop;
  for (int i = 0; i < 4; ++i) world->corners[i].Set(signs[i].x * (longer - margin), signs[i].y * (wider - margin));
  for (const double* row = walls; row < walls + 5 * wall_count; row += 5) {
    const b2Vec2 one(row[0] * scale, row[1] * scale), other(row[2] * scale, row[3] * scale);
    const float radius = row[4] * scale + b2_polygonRadius;
    b2Vec2 along = other - one;
    const float half = along.Normalize() / 2;
    add(world->walls, {{}, {one, other}, one == other ? 1 : 2, radius, 0.5f * (one + other), along, half, radius});
  }
  world->walls.index();
  for (Group& scene : world->scenes) {
    for (int64_t body = 0; body < body_count; ++body, bodies += 3) {
      const b2Transform frame(b2Vec2(bodies[0] * scale, bodies[1] * scale), b2Rot(bodies[2] * kRadians));
      Thing thing{{}, {}, 4, b2_polygonRadius, frame.p, b2Vec2_zero, 0, world->radius};
      for (int i = 0; i < 4; ++i) thing.corners[i] = b2Mul(frame, b2Vec2(signs[i].x * longer, signs[i].y * wider));
      add(scene, thing);
    }
    scene.index();
  }
  return world;
}

void destroy_world(World* world) { delete world; }

void sweep_all(World* world, int64_t count, const int64_t* scenes, const int64_t* movers, const double* starts,
               const double* moves, double* ends) {
  for (int64_t i = 0; i < count; ++i, starts += 3, moves += 6, ends += 4) {
    const Group& scene = world->scenes[scenes[i]];
    const b2Vec2 centre(starts[0] * world->scale, starts[1] * world->scale);
    Mover mover{*world, scene, &scene.things[movers[i]], centre, float(starts[2] * kRadians)};
    ends[3] = mover.drive(moves);
    ends[0] = mover.centre.x / world->scale, ends[1] = mover.centre.y / world->scale, ends[2] = mover.angle / kRadians;
  }
}

// One move, from one buffer, which is the cheapest call that ctypes has: scene, mover, start, row, and room for the end.
void sweep_one(World* world, double* numbers) {
  const int64_t scene = numbers[0], mover = numbers[1];
  sweep_all(world, 1, &scene, &mover, numbers + 2, numbers + 5, numbers + 11);
}
}
