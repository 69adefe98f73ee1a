package worker_test

import (
	"errors"
	"testing"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/worker"
)

func echo(input []byte) ([]byte, error) {
	switch string(input) {
	case "plain":
		return nil, errors.New("it failed")
	case "keyed":
		return nil, msg.InFile("a.txt", msg.Error("too-many", "{gems}", msg.Gems(1045).Capital()))
	default:
		return input, nil
	}
}

func TestAJobGivesTheSameResultHereAndInTheWorker(t *testing.T) {
	here := worker.Job{Name: "echo", Do: echo}
	worker.Connect(func(name string, input []byte) ([]byte, error) {
		return worker.Answer([]worker.Job{here}, name, input), nil
	})
	for _, job := range []worker.Job{here, {Name: "echo"}} {
		for _, input := range []string{"", "\x00\xff bytes"} {
			output, err := job.Run([]byte(input))
			if err != nil || string(output) != input {
				t.Errorf("%q came back as %q, %v", input, output, err)
			}
		}
		other := &msg.Language{Texts: map[string]string{"too-many": "za dużo: {gems}", "gems": "klejnoty × {count}"}}
		for input, want := range map[string][2]string{
			"plain": {"it failed", "it failed"},
			"keyed": {"a.txt: 1,045 gems", "a.txt: za dużo: Klejnoty × 1,045"},
		} {
			_, err := job.Run([]byte(input))
			if got := [2]string{err.Error(), other.Format(msg.Of(err))}; got != want {
				t.Errorf("%s gives %q", input, got)
			}
		}
	}
	_, err := worker.Job{Name: "unlisted"}.Run(nil)
	if err == nil {
		t.Error("a job that the worker lacks was done")
	}
}

func TestAReplyCutAnywhereIsRefused(t *testing.T) {
	for _, input := range [][]byte{make([]byte, 200), []byte("keyed")} {
		reply := worker.Answer([]worker.Job{{Name: "echo", Do: echo}}, "echo", input)
		for end := range reply {
			worker.Connect(func(string, []byte) ([]byte, error) { return reply[:end], nil })
			_, err := worker.Job{Name: "echo"}.Run(nil)
			if !errors.Is(err, worker.ErrDamaged) {
				t.Errorf("cut at %d: %v", end, err)
			}
		}
	}
}
