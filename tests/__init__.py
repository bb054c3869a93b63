import gc

# Here, so that it holds for the imports too: they make many objects, and no garbage.
gc.set_threshold(50_000)
