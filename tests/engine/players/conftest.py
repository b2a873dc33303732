from bots.thinking import prepare_cache

# Before any test module here imports the search.
prepare_cache()
