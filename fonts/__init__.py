"""The bundled faces, and all that is asked of a font: coverage, shaping, outlines and subsets."""
