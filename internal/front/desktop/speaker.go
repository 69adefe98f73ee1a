package desktop

import "pocketarcade/internal/sound"

type speaker struct{}

func (speaker) play(sound.Frame) {}
