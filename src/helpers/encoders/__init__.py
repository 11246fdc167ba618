"""Pretrained encoders: loading them, packed batches, LoRA and the CPU kernels."""
