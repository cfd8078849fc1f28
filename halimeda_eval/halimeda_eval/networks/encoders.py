"""Pretrained encoders: the only thing that this project ever downloads."""

from typing import Any

import timm
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from torch import nn

from halimeda_perception.console.progress import notify
from halimeda_perception.errors import HalimedaError

_WEIGHTS = "model.safetensors"


def pretrained(name: str, **timm_arguments: Any) -> nn.Module:
    """A timm model with its published weights, from the local cache once it has them."""
    repository = f"timm/{name}"
    file = try_to_load_from_cache(repository, _WEIGHTS)
    if not isinstance(file, str):
        notify(f"Downloading the pretrained encoder {repository} from huggingface.co")
        try:
            file = hf_hub_download(repository, _WEIGHTS)
        except Exception as error:  # The hub's client raises errors of several libraries.
            raise HalimedaError(f"cannot download {repository}: {error}") from error
    model: nn.Module = timm.create_model(
        name, pretrained=True, pretrained_cfg_overlay={"file": file}, **timm_arguments
    )
    return model
