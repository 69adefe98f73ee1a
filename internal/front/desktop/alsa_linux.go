//go:build amd64 || arm64

package desktop

import "github.com/ebitengine/purego"

// hushALSA stops libasound, and the JACK library that one of its plug-ins loads,
// from printing a screenful about every device that they fail to open.
func hushALSA() {
	ignore := purego.NewCallback(func() {})
	for name, setter := range map[string]string{
		"libasound.so.2": "snd_lib_error_set_handler",
		"libjack.so.0":   "jack_set_error_function",
	} {
		library, err := purego.Dlopen(name, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
		if err != nil {
			continue
		}
		setHandler, err := purego.Dlsym(library, setter)
		if err == nil {
			purego.SyscallN(setHandler, ignore)
		}
	}
}
