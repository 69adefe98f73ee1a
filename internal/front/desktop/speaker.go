package desktop

import (
	"time"

	"github.com/ebitengine/oto/v3"

	"pocketarcade/internal/sound"
)

const (
	// The buffers are as short as plays without gaps on a busy machine.
	deviceBuffer = 40 * time.Millisecond
	mixerBuffer  = sound.Rate * 4 * 50 / 1000 // bytes
	// restAfter is the silence after which the device is left alone.
	restAfter = 3 * time.Second
)

// speaker plays through the sound device, or plays nothing if there is none.
// It uses oto directly: Ebitengine's audio ends the game when there is none.
type speaker struct {
	mixer sound.Mixer
	wake  chan struct{}
}

func newSpeaker() *speaker {
	s := &speaker{wake: make(chan struct{}, 1)}
	go s.serve()
	return s
}

func (s *speaker) play(frame sound.Frame) {
	s.mixer.Apply(frame)
	if s.mixer.Sounding() {
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
}

// serve opens the device at the first sound, so that loading its libraries does not delay the first frame.
func (s *speaker) serve() {
	<-s.wake
	hushALSA()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: 1, Format: oto.FormatFloat32LE,
		BufferSize: deviceBuffer, ApplicationName: "Pocket Arcade",
	})
	if err != nil {
		return
	}
	<-ready
	if device.Err() != nil {
		return
	}
	player := device.NewPlayer(&s.mixer)
	defer player.Pause() // This also keeps the player from being garbage collected.
	player.SetBufferSize(mixerBuffer)
	player.Play()
	for err == nil {
		select {
		case <-s.wake:
		case <-time.After(restAfter):
			if !s.mixer.Sounding() && device.Suspend() == nil {
				<-s.wake
				err = device.Resume()
			}
		}
	}
}
