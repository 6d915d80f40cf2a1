// Package js runs a learner's JavaScript module, written for Node and the AWS SDK for
// JavaScript v3, inside the lab.
//
// Compile bundles the module once, into a runner.Runtime.
//
// The SDK is written in Go and converts straight between JavaScript values and the engine's types.
// Every built-in is made on first use, which is what keeps an Instance cheap.
package js
