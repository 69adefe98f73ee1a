package worker_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pocketarcade/internal/worker"
)

func echo(input []byte) ([]byte, error) {
	switch string(input) {
	case "plain":
		return nil, errors.New("it failed")
	case "keyed":
		return nil, fmt.Errorf("line 2: %w", &worker.Error{Text: "too long", Key: "too-long", Args: []string{"45", ""}})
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
		for input, want := range map[string]worker.Error{
			"plain": {Text: "it failed"},
			"keyed": {Text: "line 2: too long", Key: "too-long", Args: []string{"45", ""}},
		} {
			_, err := job.Run([]byte(input))
			got, ok := errors.AsType[*worker.Error](err)
			if !ok || got.Text != want.Text || got.Key != want.Key || !slices.Equal(got.Args, want.Args) {
				t.Errorf("%s gives %#v", input, err)
			}
		}
	}
	_, err := worker.Job{Name: "unlisted"}.Run(nil)
	if err == nil {
		t.Error("a job that the worker lacks was done")
	}
}

func TestAReplyCutAnywhereIsRefused(t *testing.T) {
	reply := worker.Answer([]worker.Job{{Name: "echo", Do: echo}}, "echo", make([]byte, 200))
	for end := range len(reply) {
		worker.Connect(func(string, []byte) ([]byte, error) { return reply[:end], nil })
		_, err := worker.Job{Name: "echo"}.Run(nil)
		if !errors.Is(err, worker.ErrDamaged) {
			t.Errorf("cut at %d: %v", end, err)
		}
	}
}
