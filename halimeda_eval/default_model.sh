#!/bin/sh
# Trains the default model: default_model.sh DATA OUT [FOLD [OPTION...]]
#
# With FOLD 1 or 2 it trains on half of the free sources, and scores false presence on the other half.
set -eu
data=$(realpath "$1") out=$(realpath -m "$2") fold=${3:-all}
shift $(($# < 3 ? $# : 3))
cd "$data"

first="halimeda-free/train posidonia sequences/auv
    seabed/train/green-water seabed/train/habcam seabed/train/hazy-sand seabed/train/lagoon"
second="points/pulley-ridge sequences/rov-transect
    seabed/train/balearic seabed/train/puget-sound seabed/train/red-sea-reef"
case $fold in
    1) free=$first left_out=$second ;;
    2) free=$second left_out=$first ;;
    all) free="$first $second" left_out= ;;
    *) echo "FOLD is 1, 2 or all, and not $fold" >&2 && exit 2 ;;
esac

# Left alone, glibc asks the kernel for fresh pages at every step of the training.
export MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=2000000000 MALLOC_ARENA_MAX=1

# shellcheck disable=SC2086 # Each word is a folder.
halimeda train halimeda/train --free $free --composites 500 --rendered 200 --steps 12000 \
    --name halimeda --species "Halimeda incrassata" --out "$out" \
    --credit "Halimeda photos and labels: Systems, Robotics and Vision group, University of the Balearic Islands (github.com/Caterina1996/models); some photos may come from Observadores del Mar." \
    --credit "Eelgrass frames: Beck LaBash (github.com/becklabs/eelgrass), MIT." \
    --credit "Posidonia frames: Martin-Abadal, Guerrero-Font, Bonin-Font and Gonzalez-Cid, IEEE Access 6, 2018." \
    --credit "balearic: University of the Balearic Islands (github.com/srv/Underwater_Dataset)." \
    --credit "green-water: the RUIE benchmark (github.com/dlut-dimt/Realworld-Underwater-Image-Enhancement-RUIE-Benchmark)." \
    --credit "red-sea-reef: Alonso et al. 2019 (github.com/Shathe/CoralSeg-Learning-coral-segmentation-from-sparse-annotations)." \
    --credit "lagoon: Seatizen (github.com/SeatizenDOI/DinoVdeau), CC0." \
    --credit "habcam: HabCam (github.com/zooniverse/seafloorexplorer)." \
    --credit "hazy-sand: github.com/ferdagainagainagain/rov-seabed-inspection." \
    --credit "puget-sound and rov-transect: Seattle Aquarium (github.com/Seattle-Aquarium/CCR_development)." \
    --credit "pulley-ridge: NOAA's 2012 Pulley Ridge project (github.com/yuxi120407/Coral-reef-image-segmentation-and-classification)." \
    --credit "auv: github.com/carlodenardin/seabed-mosaicking." \
    --credit "That this other seabed is free of the species is model-judged, except for pulley-ridge, whose point labels say so." \
    "$@"

# shellcheck disable=SC2086
[ -z "$left_out" ] || halimeda evaluate --free $left_out --model "$out"
