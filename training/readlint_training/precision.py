import torch


def fast_precision() -> torch.autocast:
    """Multiply in bfloat16 where the processor can. Where it cannot, that would be far slower."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())
