package msg

// Speaker is an error that can be put to a player in their own language.
type Speaker interface {
	error
	Message() Message
}

// problem is an error that is only a message.
type problem struct{ message Message }

// Error returns an error that a player may meet. Its Error method gives the English, which
// starts in lower case as Go's errors do. It wraps any of its arguments that are errors.
func Error(key, english string, args ...any) error { return AsError(New(key, english, args...)) }

// AsError is Error for a message that has been made already.
func AsError(m Message) error { return &problem{m} }

func (p *problem) Error() string    { return p.message.English() }
func (p *problem) Message() Message { return p.message }

func (p *problem) Unwrap() []error {
	var causes []error
	for _, arg := range p.message.parts().args {
		if cause, isError := arg.(error); isError {
			causes = append(causes, cause)
		}
	}
	return causes
}

// Of returns what an error says to a player. One that is no [Speaker], such as the system's own,
// is given in its own words. So is one that fmt.Errorf has wrapped, or its context would be lost.
func Of(err error) Message {
	if speaker, speaks := err.(Speaker); speaks { //nolint:errorlint // Only the outermost says it all.
		return speaker.Message()
	}
	return Verbatim(err.Error())
}

// Sentence returns what an error says, with a capital letter and a full stop.
func Sentence(err error) string { return Text("sentence", "{words}.", Of(err).Capital()) }

// InFile puts the name of a file before what is wrong with it.
func InFile(name string, err error) error { return Error("in-file", "{file}: {reason}", name, err) }
