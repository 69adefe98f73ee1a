package link

func Pack(body []byte) string { return Prefix + pack(body) }
