"""A small print shop: outlines and hatching on one plate, stencil colours on another, pressed onto old paper."""
