package msg

// Verbatims is [Verbatim] for each of some texts.
func Verbatims(texts []string) []Message {
	messages := make([]Message, len(texts))
	for i, text := range texts {
		messages[i] = Verbatim(text)
	}
	return messages
}
