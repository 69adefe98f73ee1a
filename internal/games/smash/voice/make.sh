#!/bin/sh
# Makes get-ready.pcm, in the form that sound.Speech takes. Needs flite and sox.
set -eu
cd "$(dirname "$0")"
spoken=$(mktemp)
trap 'rm -f "$spoken"' EXIT

flite -voice rms --setf duration_stretch=1.5 --setf int_f0_target_mean=125 -t 'Get ready!' -o "$spoken"
# No dither, so that the same tools give the same bytes.
sox --no-dither -t wav "$spoken" -t raw -r 16000 -c 1 -b 16 -e signed -L get-ready.pcm \
	gain -6 highpass 90 treble +4 \
	silence 1 0.005 0.5% fade t 0.008 \
	reverse silence 1 0.005 0.5% fade t 0.05 reverse \
	norm -1
