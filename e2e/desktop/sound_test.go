//go:build linux

package desktop_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/games/smash"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/sound/soundtest"
)

// studio is a PulseAudio server of the test's own, with one null sink.
type studio struct {
	t   *testing.T
	env []string
}

func newStudio(t *testing.T) studio {
	harness.Need(t, "parec")
	home := must.Get(os.MkdirTemp(harness.Scratch, "pulse-"))(t)
	socket := filepath.Join(home, "socket")
	server := exec.Command(
		harness.Need(t, "pulseaudio"),
		"-n",
		"--exit-idle-time=-1",
		"--use-pid-file=no",
		"--realtime=no",
		"--disable-shm",
		"-L",
		"module-null-sink norewinds=1 format=float32le channels=1 rate=32000",
		"-L",
		"module-native-protocol-unix auth-anonymous=1 socket="+socket,
	)
	server.Env = append(os.Environ(), "HOME="+home, "XDG_RUNTIME_DIR="+home, "XDG_CONFIG_HOME="+home)
	harness.Launch(t, server)
	if !harness.Within(harness.Patience, func() bool { _, err := os.Stat(socket); return err == nil }) {
		t.Fatal("PulseAudio did not start")
	}
	return studio{t, []string{"PULSE_SERVER=unix:" + socket, "PULSE_COOKIE=" + filepath.Join(home, "cookie")}}
}

// record returns what was played during play.
func (s studio) record(play func()) []float32 {
	recorder := exec.Command(
		"parec",
		"--device=null.monitor",
		"--format=float32le",
		"--channels=1",
		"--rate=32000",
		"--latency-msec=30",
	)
	var raw bytes.Buffer
	recorder.Env, recorder.Stdout = append(os.Environ(), s.env...), &raw
	stop := harness.Launch(s.t, recorder)
	time.Sleep(time.Second)
	play()
	stop()
	heard := make([]float32, raw.Len()/4)
	must.Do(s.t, binary.Read(&raw, binary.LittleEndian, heard))
	return heard
}

// find returns the second at which a sound began. It looks for several short
// pieces of it, since a busy machine can leave a gap in any one.
func find(heard, wanted []float32) (began, likeness float64) {
	const piece, stride = sound.Rate / 8, 8
	for from := sound.Rate / 8; from < 5*piece; from += piece {
		for at := range len(heard) - piece {
			var product, ours, theirs float32
			for i := 0; i < piece; i += stride {
				a, b := heard[at+i], wanted[from+i]
				product, ours, theirs = product+a*b, ours+a*a, theirs+b*b
			}
			// A tune repeats itself, so a later match has to be clearly better.
			match := float64(product) / math.Sqrt(float64(ours*theirs)+1e-6)
			if match > likeness+0.1*likeness*likeness {
				began, likeness = float64(at-from)/sound.Rate, match
			}
		}
	}
	return began, likeness
}

func between(heard []float32, from, to float64) []float32 {
	return heard[int(from*sound.Rate):min(int(to*sound.Rate), len(heard))]
}

// expectVoiceThenMusic records from Play Game until after Back.
func (s studio) expectVoiceThenMusic(f harness.Front, play, back func()) {
	t := s.t
	heard := s.record(func() {
		play()
		time.Sleep(5500 * time.Millisecond)
		back()
		harness.AwaitTitle(t, f, "Spider Smash")
		time.Sleep(2 * time.Second)
	})
	voice := sound.Speech(string(must.Get(os.ReadFile("../../internal/games/smash/voice/get-ready.pcm"))(t))).Samples()
	spoke, likeVoice := find(heard, voice)
	tuned, likeTune := find(heard, smash.Game.Info.Music.Samples())
	length := float64(len(heard)) / sound.Rate
	t.Logf(
		"voice at %.2f s (likeness %.2f), music at %.2f s (%.2f), peak %.2f, of %.1f s",
		spoke,
		likeVoice,
		tuned,
		likeTune,
		soundtest.Peak(heard),
		length,
	)
	if likeVoice < 0.75 || likeTune < 0.75 || tuned-spoke < 2.5 {
		t.Fatal("the voice and then the music were not heard")
	}
	if quiet := soundtest.Peak(between(heard, spoke+1.5, spoke+2.6)); quiet > 0.001 {
		t.Errorf("before the music there is sound at %.3f", quiet)
	}
	if after := soundtest.Peak(between(heard, length-0.8, length)); after > 0.001 {
		t.Errorf("after Back there is sound at %.3f", after)
	}
	if soundtest.Peak(heard) > 0.99 {
		t.Error("it clips")
	}
}

func TestTheWindowSaysGetReadyAndPlaysMusicUntilBack(t *testing.T) {
	harness.Alone(t)
	s, w := newStudio(t), harness.NewDisplay(t)
	w.Env = s.env
	w.Open("smash")
	time.Sleep(4 * time.Second) // long enough for the device to be put to rest
	s.expectVoiceThenMusic(w, func() { w.Key("Return") }, func() { w.Key("Escape") })
}

func TestThePageIsHeardAfterOneTapAndAgainAfterBeingSuspended(t *testing.T) {
	harness.Alone(t)
	s := newStudio(t)
	b := harness.NewBrowser(t, harness.SmallPhone, chromedp.Env(slices.Clone(s.env)...),
		chromedp.Flag("mute-audio", false), chromedp.Flag("autoplay-policy", "document-user-activation-required"))
	b.OnEveryPage(
		`AudioContext = class extends AudioContext { constructor(options) { super(options); window.audio = this; } }`,
	)
	b.Address = harness.Serve(t)
	b.Visit("#/smash")
	b.Await("Play Game")
	for range 2 {
		s.expectVoiceThenMusic(b, func() { b.Tap("Play Game") }, func() { b.Tap("Back") })
		harness.Evaluate[bool](b, `audio.suspend().then(() => true)`)
	}
}
