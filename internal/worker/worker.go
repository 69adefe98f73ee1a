// Package worker runs jobs whose code is too large for the browser's first
// download, or too slow for its one thread. A job has a name, takes bytes and
// gives bytes.
//
// A browser sends the job to a second program, such as cmd/arcade-jobs, which it
// fetches when it is first needed and runs in a Web Worker. Everywhere else,
// running a job is a function call.
package worker

import (
	"fmt"

	"pocketarcade/internal/msg"
)

// Func does the work of a job. Its output must not depend on any earlier call.
type Func func(input []byte) (output []byte, err error)

// Job is a piece of work that the worker program can do.
type Job struct {
	// Name is unique among jobs. A game's jobs start with its id and a slash.
	Name string
	// Do is nil under the build tag "lean", which keeps the job's code out of the
	// browser's first download.
	Do Func
}

// Sender takes a job to the worker program, and waits for what [Answer] returns there.
type Sender func(name string, input []byte) (reply []byte, err error)

var send Sender = func(name string, _ []byte) ([]byte, error) {
	return nil, fmt.Errorf("there is no worker to do %q", name)
}

// Connect says how to reach the worker program. Call it before any job is run.
func Connect(sender Sender) {
	send = sender
}

// Run does the job and waits for its output, so it must not be called during a
// frame. A job's own failure comes back as its message alone, wherever the job ran.
func (j Job) Run(input []byte) ([]byte, error) {
	if j.Do != nil {
		return decodeReply(encodeReply(j.Do(input)))
	}
	reply, err := send(j.Name, input)
	if err != nil {
		return nil, err
	}
	return decodeReply(reply)
}

// Answer is the worker program's half of [Job.Run]. It does the job that has the
// name, and returns the reply to send back.
func Answer(jobs []Job, name string, input []byte) (reply []byte) {
	for _, job := range jobs {
		if job.Name == name {
			return encodeReply(job.Do(input))
		}
	}
	return encodeReply(nil, fmt.Errorf("the worker has no job called %q", name))
}

// A reply is a list of fields, of which the first says what the others are.
const (
	replyOutput = "output" // the job's output
	replyError  = "error"  // the error's message, flattened
)

func encodeReply(output []byte, err error) []byte {
	if err == nil {
		return JoinFields(replyOutput, string(output))
	}
	fields := append([]string{replyError}, msg.Of(err).Flatten()...)
	return JoinFields(fields...)
}

func decodeReply(reply []byte) ([]byte, error) {
	fields, err := SplitFields(reply)
	switch {
	case err != nil:
		return nil, err
	case len(fields) == 2 && fields[0] == replyOutput:
		return []byte(fields[1]), nil
	case len(fields) > 0 && fields[0] == replyError:
		message, isWhole := msg.Unflatten(fields[1:])
		if !isWhole {
			return nil, ErrDamaged
		}
		return nil, msg.AsError(message)
	default:
		return nil, ErrDamaged
	}
}
