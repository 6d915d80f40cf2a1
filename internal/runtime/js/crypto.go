package js

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"fmt"
	"hash"
	"strings"

	"github.com/dop251/goja"
)

// fillRandom is seeded, so that a run can be replayed. Nothing in a lab is secret.
func (in *Instance) fillRandom(data []byte) {
	for i := range data {
		data[i] = byte(in.random.Uint32())
	}
}

func cryptoExports() exports {
	list := merge(
		fromLibrary("crypto", "createHash createHmac hash randomBytes timingSafeEqual createCipheriv createDecipheriv subtle"),
		functions(map[string]function{"randomUUID": randomUUID, "randomInt": randomInt, "getRandomValues": getRandomValues}))
	list["webcrypto"] = func(in *Instance) goja.Value { return in.builtin("webcrypto", "default") }
	return list
}

// webCryptoExports are the global crypto, which has far less than node:crypto.
func webCryptoExports() exports {
	list := exports{}
	for _, name := range []string{"randomUUID", "getRandomValues", "subtle"} {
		list[name] = from("node:crypto", name)
	}
	return list
}

func randomUUID(in *Instance, _ goja.FunctionCall) goja.Value {
	var b [16]byte
	in.fillRandom(b[:])
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	return in.vm.ToValue(fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:]))
}

func randomInt(in *Instance, c goja.FunctionCall) goja.Value {
	low, high := c.Argument(0), c.Argument(1)
	if goja.IsUndefined(high) {
		low, high = in.vm.ToValue(0), low
	}
	for _, bound := range []goja.Value{low, high} {
		if !in.invoke(in.vm.Get("Number"), "isSafeInteger", bound).ToBoolean() {
			in.throw("TypeError", "The bounds of randomInt must be safe integers. Received %s", bound.String())
		}
	}
	if high.ToInteger() <= low.ToInteger() {
		const outOfRange = `The value of "max" is out of range. It must be greater than the value of "min" (%v). Received %v`
		in.throw("RangeError", outOfRange, low, high)
	}
	return in.vm.ToValue(low.ToInteger() + in.random.Int64N(high.ToInteger()-low.ToInteger()))
}

func getRandomValues(in *Instance, c goja.FunctionCall) goja.Value {
	in.fillRandom(in.bytesArgument(c.Argument(0)))
	return c.Argument(0)
}

func (in *Instance) hashFunction(name string) func() hash.Hash {
	switch strings.ReplaceAll(strings.ToLower(name), "-", "") {
	case "md5":
		return md5.New
	case "sha1":
		return sha1.New
	case "sha224":
		return sha256.New224
	case "sha256":
		return sha256.New
	case "sha384":
		return sha512.New384
	case "sha512":
		return sha512.New
	}
	panic(in.newError("Error", "Digest method not supported: %s (a lab has md5, sha1, sha224, sha256, sha384 and sha512)", name))
}

// gcm reads the key and the nonce that start the arguments of seal.
func (in *Instance) gcm(c goja.FunctionCall) (cipher.AEAD, []byte) {
	block, err := aes.NewCipher(in.bytesArgument(c.Argument(0)))
	if err != nil {
		in.throw("RangeError", "Invalid key length")
	}
	nonce := in.bytesArgument(c.Argument(1))
	aead, err := cipher.NewGCMWithNonceSize(block, len(nonce))
	if err != nil {
		in.throw("TypeError", "Invalid initialization vector")
	}
	return aead, nonce
}

func cryptoHelpers() exports {
	return functions(map[string]function{
		// digest(algorithm, parts, key?) is an HMAC when it has a key.
		"digest": func(in *Instance, c goja.FunctionCall) goja.Value {
			newHash := in.hashFunction(c.Argument(0).String())
			sum := newHash()
			if key := c.Argument(2); !missing(key) {
				sum = hmac.New(newHash, in.bytesArgument(key))
			}
			for _, part := range in.iterate(c.Argument(1)) {
				if goja.IsString(part) {
					_, _ = sum.Write([]byte(part.String()))
				} else {
					_, _ = sum.Write(in.bytesArgument(part))
				}
			}
			return in.vm.ToValue(in.vm.NewArrayBuffer(sum.Sum(nil)))
		},
		// seal(key, nonce, text, additionalData) gives the ciphertext and then the tag.
		"seal": func(in *Instance, c goja.FunctionCall) goja.Value {
			aead, nonce := in.gcm(c)
			sealed := aead.Seal(nil, nonce, in.bytesArgument(c.Argument(2)), in.bytesArgument(c.Argument(3)))
			return in.vm.ToValue(in.vm.NewArrayBuffer(sealed))
		},
	})
}
