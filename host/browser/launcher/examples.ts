// What the workspace offers to try. `JS` is the page's window.

export const EXAMPLES: Record<string, string> = {
  Numbers: `"Integers have no limit, and fractions are exact."
Transcript showCr: 50 factorial printString.
(1 to: 20) inject: 0 into: [ :sum :n | sum + (1 / n) ]`,

  Collections: `words := 'the quick brown fox jumps over the lazy dog' substrings.
(words asSet asSortedCollection: [ :a :b | a size > b size ]) asArray
	collect: [ :each | each asUppercase ]`,

  Processes: `queue := SharedQueue new.
[ 1 to: 5 do: [ :n | 200 milliSeconds wait. queue nextPut: n squared ] ] fork.
5 timesRepeat: [ Transcript showCr: 'got ' , queue next printString ].
#done`,

  "The page": `"Smalltalk builds a button, and JavaScript calls a block when it is clicked."
document := JS document.
button := document createElement: 'button'.
button textContent: 'Click me'.
clicks := 0.
button addEventListener: 'click' with: [ :event |
	clicks := clicks + 1.
	button textContent: clicks printString , ' factorial is ' , clicks factorial printString ].
(document getElementById: 'playground') replaceChildren: button.
#built`,
};
