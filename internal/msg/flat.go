package msg

import "strconv"

// Each value in a flattened message starts with a field that says what it is.
const (
	flatNumber  = "number"  // then its digits
	flatMessage = "message" // then its key, English, singular, capital, count of arguments, and the arguments
)

// Flatten writes a message as a list of strings, for another program of the same build. Unlike
// Encode it takes any message, because the English goes with it.
func (m Message) Flatten() []string {
	p := m.parts()
	fields := []string{
		flatMessage, p.key, p.english, p.singular, strconv.FormatBool(p.capital), strconv.Itoa(len(p.args)),
	}
	for _, arg := range p.args {
		switch arg := arg.(type) {
		case int:
			fields = append(fields, flatNumber, strconv.Itoa(arg))
		case Message:
			fields = append(fields, arg.Flatten()...)
		case error:
			fields = append(fields, Of(arg).Flatten()...)
		default:
			fields = append(fields, Verbatim(english.formatArgument(arg)).Flatten()...)
		}
	}
	return fields
}

// Unflatten reads what Flatten wrote, and reports whether it was whole.
func Unflatten(fields []string) (Message, bool) {
	value, rest := unflattenValue(fields)
	m, isMessage := value.(Message)
	return m, isMessage && len(rest) == 0
}

// unflattenValue reads a number or a message from the start of fields. It returns nil if there is neither.
func unflattenValue(fields []string) (value any, rest []string) {
	if len(fields) >= 2 && fields[0] == flatNumber {
		number, err := strconv.Atoi(fields[1])
		if err != nil {
			return nil, nil
		}
		return number, fields[2:]
	}
	if len(fields) < 6 || fields[0] != flatMessage {
		return nil, nil
	}
	p := parts{key: fields[1], english: fields[2], singular: fields[3], capital: fields[4] == "true"}
	count, err := strconv.Atoi(fields[5])
	if err != nil {
		return nil, nil
	}
	rest = fields[6:]
	for range count {
		value, rest = unflattenValue(rest)
		if value == nil {
			return nil, nil
		}
		p.args = append(p.args, value)
	}
	return Message{&p}, rest
}
