//go:build js

package bridge

import (
	"syscall/js"
	"unsafe"

	"pocketarcade/internal/sound"
)

// speaker drives page/speaker.js, which is sent each sound's samples once.
type speaker struct {
	page js.Value
	ids  map[*sound.Sound]int
	last sound.Frame
}

func (s *speaker) play(frame sound.Frame) {
	if frame.Volumes != s.last.Volumes {
		for channel, volume := range frame.Volumes {
			s.page.Call("setVolume", channel, volume)
		}
	}
	if s.last.Voice && !frame.Voice {
		s.page.Call("stop", int(sound.Voice))
	}
	if frame.Music != s.last.Music {
		s.page.Call("stop", int(sound.Music))
		if frame.Music != nil {
			s.start(frame.Music)
		}
	}
	for _, effect := range frame.Start {
		s.start(effect)
	}
	s.last = frame
}

func (s *speaker) start(effect *sound.Sound) {
	id, loaded := s.ids[effect]
	if !loaded {
		id = len(s.ids)
		s.ids[effect] = id
		samples := effect.Samples()
		raw := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(samples))), 4*len(samples))
		copied := js.Global().Get("Uint8Array").New(len(raw))
		js.CopyBytesToJS(copied, raw)
		s.page.Call("load", id, copied, sound.Rate)
	}
	s.page.Call("start", id, int(effect.Channel), effect.Channel == sound.Music)
}
