//go:build !linux || !(amd64 || arm64)

package desktop

func hushALSA() {}
