"
Signalled when a function has no value for its argument.
"
Class {
	#name : 'DomainError',
	#superclass : 'ArithmeticError',
	#category : 'Numbers'
}
