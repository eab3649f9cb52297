"""Reports about players, and what support does about them."""
