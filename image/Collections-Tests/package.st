Package { #name : 'Collections-Tests' }
