"""Corpora and text: downloading, parsing, and finding an aspect in its sentence."""
