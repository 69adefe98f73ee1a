package msg

// Numbers returns the numbers that fill one message, wherever it is inside m, in order. It is how the
// figures are read back from a stored summary. Messages with the same English count as one, because
// release 0.1.0 stored nothing else to tell them apart by.
func (m Message) Numbers(of Message) []int {
	var numbers []int
	isWanted := m.parts().english == of.parts().english
	for _, arg := range m.parts().args {
		switch arg := arg.(type) {
		case Message:
			numbers = append(numbers, arg.Numbers(of)...)
		case int:
			if isWanted {
				numbers = append(numbers, arg)
			}
		}
	}
	return numbers
}
