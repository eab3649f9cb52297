"""Turns a GeoJSON or TopoJSON file of regions into a map. `conversion.convert` lists the steps in their order.

All but `options` and `output` need the extra `maps`.
"""
