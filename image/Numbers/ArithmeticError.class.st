"
The root of the errors of arithmetic.
"
Class {
	#name : 'ArithmeticError',
	#superclass : 'Error',
	#category : 'Numbers'
}
