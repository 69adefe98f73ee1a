package sound

// Recording is speech that is shipped as a file. A build with the tag "lean" starts without its data, which the
// arcade then fetches in the background.
type Recording struct {
	// Name is that of its file among the browser version's.
	Name string
	// Data is in the form that [Speech] takes.
	Data string

	speech *Sound
}

// NewRecording returns a recording, whose data may be "".
func NewRecording(name, data string) *Recording {
	r := &Recording{Name: name}
	r.Fill(data)
	return r
}

// Fill gives the recording its data.
func (r *Recording) Fill(data string) {
	r.Data = data
	r.speech = Speech(data)
}

// Sound returns the speech, or nil while the data has not arrived.
func (r *Recording) Sound() *Sound {
	if r.Data == "" {
		return nil
	}
	return r.speech
}
