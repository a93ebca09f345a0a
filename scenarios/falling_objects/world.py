from core.diagnose.worlds.world import World

WORLD = World()
