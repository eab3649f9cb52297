function e(e,t,n){t in e||Object.defineProperty(e,t,{value:n,writable:!0,configurable:!0})}e(AbortSignal,`timeout`,e=>{let t=new AbortController;return setTimeout(()=>t.abort(new DOMException(`The time is up.`,`TimeoutError`)),e),t.signal}),e(Array.prototype,`toSorted`,function(e){return[...this].sort(e)}),e(Array.prototype,`toReversed`,function(){return[...this].reverse()});var t,n,r,i,a,o,s,c,l,u,d,f,p=Symbol.for(`pv`),m={},h=[],g=/^m(i|n|o|s|text|space)$/,_=Array.isArray,v=h.slice,y=Object.assign;function b(e){e&&e.parentNode&&e.remove()}function ee(e,t,n){var r,i,a,o={},s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?v.call(arguments,2):n),x(e,o,r,i,null)}function te(e,t,n){var r,i,a,o=y({},e.props),s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e.type!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?v.call(arguments,2):n),x(e.type,o,r===void 0?e.key:r,i===void 0?e.ref:i,null)}function x(e,r,i,a,o){var s={type:e,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:p,__v:o||++n,__i:-1,__u:0};return!o&&t.vnode&&t.vnode(s),s}function S(e){return e.children}function C(e,t){this.props=e,this.context=t,this.__g=0}function ne(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&ne(e.__,e.__i+1)}function re(e){(8&e.__g||(e.__g|=8,i.push(e),o++))&&a==t.debounceRendering||((a=t.debounceRendering)||queueMicrotask)(ie)}function ie(){try{for(var e,n,r,c,l,u,d,f=1;i.length;)if(t.__k&&t.__k(),i.length>f&&i.sort(s),e=i.shift(),f=i.length,e&&8&e.__g&&(l=e.__P)&&(c=(n=e.__v).__e,u=[],d=[],(r=y({constructor:p},n)).__v=n.__v+1,t.vnode&&t.vnode(r),fe(l,r,n,e.__n,l.namespaceURI,32&n.__u?[c]:null,u,c||ne(n),32&n.__u,d),r.__v=n.__v,r.__.__k[r.__i]=r,he(u,r,d),n.__=n.__e=null,r.__e!=c))for(;(r=r.__)&&r.__c&&!r.props.__P;)r.__e=null,r.__k.some(function(e){return e&&(r.__e=e.__e)})}finally{(o=i.length)&&(a||queueMicrotask)(ie)}}function ae(e,t,n,r,i,a,o,s,c,l,u){var d,f,p,g,v,y,b,ee=r.__k||h;for(_(t)||(t=[t]),c=oe(n,t,ee,c,y=t.length),d=0;d<y;d++)(p=n.__k[d])!=null&&(f=~p.__i&&ee[p.__i]||m,p.__i=d,b=fe(e,p,f,i,a,o,s,c,l,u),g=p.__e,(f.ref!=p.ref||8&f.__u)&&(f.ref&&_e(f.ref,null,p,f),p.ref&&u.push(p.ref,p.__c||g,p)),v||=g,!(4&p.__u)||p.__v&&c&&c==f.__e&&typeof p.type==`function`?typeof p.type==`function`&&b!==void 0?c=b:g&&(c=g.nextSibling):c=se(p,c,e,!f.__v),f.__&&(f.__=f.__e=null),p.__u&=-21);return n.__e=v,c}function oe(e,t,n,r,i){var a,o,s,c,l,u,d,f,m,h=n.length,g=h,v=0,y=0,b=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=b[a]=x(null,o):_(o)?o=b[a]=x(S,{children:o}):o.constructor===p&&o.__b?o=b[a]=x(o.type,o.props,o.key,o.ref,o.__v):b[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=ce(o,n,c,g))&&(g--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,y=1)):(~l||(i>h?v--:i<h&&v++),typeof o.type!=`function`&&(o.__u|=4))):b[a]=null;if(y){for(u=[],d=[],a=0;a<i;a++)if((o=b[a])&&16&o.__u){for(v=0,f=u.length;v<f;)u[m=v+f>>1]<o.__i?v=m+1:f=m;u[v]=o.__i,d[a]=v+1}for(v=u.length;a--;)d[a]&&(d[a]==v?v--:b[a].__u|=4)}if(g)for(a=0;a<h;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=ne(s)),ve(s,s));return r}function se(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=se(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=ne(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function ce(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function le(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function ue(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||le(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||le(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=d[t]||(d[t]=de(t)),(e.__a||={})[t]=u,a=t!=(t=t.replace(l,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function de(e){return function(n){var r=this.__e;if(r){if(r=r[e],n[c]==null)n[c]=u++;else if(n[c]<this.__a[e])return;return r(t.event?t.event(n):n)}}}function fe(e,n,r,i,a,o,s,c,l,u){var d,f,m,g,_,v,ee,te,x,re,ie,oe,se,ce,le,ue,de,fe,he=n.type;if(n.constructor!==p)return null;128&r.__u&&(l=32&r.__u,d=r.__c.__z)&&(n.__u|=l,f=o=[],d.nodeType==8?c=pe(d,o):o.push(d),c=o[0]||c),(d=t.__b)&&d(n);e:if(typeof he==`function`){m=s.length;try{if(te=n.props,x=(d=he.prototype)&&d.render,re=(d=he.contextType)&&i[d.__c],ie=d?re?re.props.value:d.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(x?n.__c=g=new he(te,ie):(n.__c=g=new C(te,ie),g.constructor=he,g.render=ye),re&&re.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),x&&(g.__s||(g.__s=g.state),he.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=y({},g.__s)),y(g.__s,he.getDerivedStateFromProps(te,g.__s)))),_=g.props,v=g.state,g.__v=n,r.__c){if(te!==_&&x&&!he.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(te,ie),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(te,g.__s,ie)){n.__v!=r.__v&&(g.props=te,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),h.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=ne(r);break e}g.componentWillUpdate&&g.componentWillUpdate(te,g.__s,ie),x&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(_,v,ee)})}else x&&!he.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),x&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=ie,g.props=te,g.__P=e,g.__g&=-5,oe=t.__r,se=x?1:25;do g.__g&=-9,oe&&oe(n),d=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--se);x&&(h.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=y({},i,g.getChildContext())),x&&r.__c&&g.getSnapshotBeforeUpdate&&(ee=g.getSnapshotBeforeUpdate(_,v)),ce=d&&d.type===S&&d.key==null?d.props.children:d,te.__P&&(d=c,a=(e=te.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=e&&(r.__k.some(function(e){e&&ve(e,e)}),r.__k=null),c=r.__k&&ne(r,0)),c=ae(e,ce,n,r,i,a,o,s,c,l,u),te.__P&&(n.__e=null,c=d),n.__u&=-161,f&&f.some(b),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(e){if(s.length=m,n.__v=null,l||o){if(e&&e.then){if(n.__u|=128|l,o){for(~(de=o.indexOf(c||void 0))||(de=o.length);(fe=o[de-1])&&fe.nodeType==8;)de--;for(;de<o.length;de++)if(fe=o[de]){if(o[de]=null,le){if(fe==ue)break}else{if(fe.nodeType!=8)break;fe.data.startsWith(`$s`)&&(ue=pe(le=fe))}}}if(!le){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;le=c}(d=pe(le=n.__c.__z||(n.__c.__z=le)))?(n.__e=le,c=d):n.__e=c,c&&=c.nextSibling}else o&&o.some(b)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),e&&e.then||me(n),(d=r.__c)&&d.__v!=n&&((n.__c=d).__v=n),t.__e(e,n,r)}}else c=n.__e=ge(r.__e,n,r,i,a,o,s,l,u,e);return(d=t.diffed)&&d(n),c}function pe(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function me(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(me))}function he(e,n,r){for(var i=0;i<r.length;)_e(r[i++],r[i++],r[i++]);t.__c&&t.__c(n,e),e.some(function(n){try{e=n.__h,n.__h=[],e.some(function(e){e.call(n)})}catch(e){t.__e(e,n.__v)}})}function ge(e,n,r,i,a,o,s,c,l,u){var d,f,p,h,_,y,ee,te,x=r.props||m,S=n.props,C=n.type;if(C==`svg`?a=`http://www.w3.org/2000/svg`:C==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((_=o[d])&&(C?_.localName==C:_.nodeType==3)){e=_,o[d]=null;break}}if(!e){if(te=u.ownerDocument||document,!C)return te.createTextNode(S);e=te.createElementNS(a,C,S.is?S:u),c&&=(t.__m&&t.__m(n,o),!1),o=null}if(C){if(u=C==`template`&&e.content||e,o=C==`textarea`&&S.defaultValue!=null?null:o&&v.call(u.childNodes),!c&&o)for(x={},d=0;d<e.attributes.length;d++)x[(_=e.attributes[d]).name]=_.value;for(d in x)_=x[d],d==`dangerouslySetInnerHTML`?p=_:d==`children`||d in S||d==`value`&&`defaultValue`in S||d==`checked`&&`defaultChecked`in S||ue(e,d,null,_,a);for(d in S)_=S[d],d==`children`?h=_:d==`dangerouslySetInnerHTML`?f=_:d==`value`?y=_:d==`checked`?ee=_:c&&typeof _!=`function`||x[d]===_||ue(e,d,_,x[d],a);f?(c||p&&(f.__html==p.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),n.__k=[]):(p&&(e.textContent=``),(C==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&g.test(C))&&(a=`http://www.w3.org/1999/xhtml`),ae(u,h,n,r,i,a,o,s,o?o[0]:r.__k&&ne(r,0),c,l),o&&o.some(b)),c&&C!=`textarea`||(d=`value`,C==`progress`&&y==null?e.removeAttribute(d):y==null||y===e[d]&&(C!=`progress`||y)||ue(e,d,y,x[d],a),d=`checked`,ee!=null&&ee!=e[d]&&ue(e,d,ee,x[d],a))}else x===S||c&&e.data==S||(e.data=S);return e}function _e(e,n,r,i){try{typeof e==`function`?n?n.__x=e(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():e(null)):e.current=n}catch(e){t.__e(e,r)}}function ve(e,n,r){var i,a,o,s;if(t.unmount&&t.unmount(e),!(i=e.ref)||i.current&&i.current!=e.__e||_e(i,null,n,e),i=e.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(e){t.__e(e,n)}i.__P=i.__n=null}if(i=e.__k)for(s=0;s<i.length;s++)i[s]&&ve(i[s],n,typeof e.type!=`function`||r&&!e.props.__P);r||((i=e.__c)&&(i=i.__z)&&(a=pe(i,o=[]))&&(i==e.__e&&o.some(b),b(a),b(i)),b(e.__e)),e.__e=e.__c=e.__=null}function ye(e,t,n){return this.constructor(e,n)}function be(e,n){var r,i,a,o;t.__&&t.__(e,n),n.nodeType==9&&(n=n.documentElement),i=(r=e&&32&e.__u)?null:n.__k,n.__k=x(S,{children:[e]}),a=[],o=[],fe(n,n.__k,i||m,m,n.namespaceURI,i?null:n.firstChild?v.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),he(a,n.__k,o),n.__k.props.children=null}function xe(e){function t(e){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(e){this.props.value!=e.value&&n.forEach(function(e){e.__g|=4,re(e)})},this.sub=function(e){n.add(e);var t=e.componentWillUnmount;e.componentWillUnmount=function(){n.delete(e),t&&t.call(e)}}),e.children}return t.__c=`__cC`+f++,t.__=e,t.Provider=(t.Consumer=function(e,t){return e.children(t)}).contextType=t,t}t={__e:function(e,t,n,r){for(var i,a,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(a=i.constructor)&&a.getDerivedStateFromError)&&i.setState(a.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(t){e=t}}throw o=0,e}},n=0,r=function(e){return e!=null&&e.constructor===p},C.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=y({},this.state)),typeof e==`function`&&(e=e(y({},n),this.props)),e&&(y(n,e),this.__v&&(t&&this.__k.push(t),re(this)))},C.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),re(this))},C.prototype.render=S,i=[],o=0,s=function(e,t){return e.__v.__b-t.__v.__b},c=Symbol(),l=/(PointerCapture)$|Capture$/i,u=0,d={},f=0;var Se,Ce,we,Te=Object.is,Ee=0,et=[],tt=[],nt=t,rt=nt.__r,it=nt.diffed,at=nt.__c,ot=nt.unmount;function st(e){var t=Se++;nt.__h&&nt.__h(Ce,t,Ee||e),Ee=0;var n=Ce.__H||(Ce.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function w(e){return Ee=1,ct(Ct,e)}function ct(e,t,n){var r,i=st(2);return i.t=e,i.__c||(i.__=[n?n(t):Ct(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);Te(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=Ce,Ce.__f||(Ce.__f=!0,Ce.shouldComponentUpdate=(r=Ce.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,Te(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function lt(e,t){var n=st(3);!nt.__s&&St(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Ce.__H.__h.push(n))}function ut(e,t){var n=st(4);!nt.__s&&St(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Ce.__h.push(n))}function dt(e){return Ee=5,ft(function(){return{current:e}},[])}function ft(e,t){var n=st(7);return St(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function pt(e){var t=Ce.context[e.__c],n=st(9);return n.c=e,t?(n.__??(n.__=!0,t.sub(Ce)),t.props.value):e.__}function mt(){for(var e=st(11),t=Ce.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function ht(e){for(var t,n=[],r=function(){try{bt(t)}catch(r){e?nt.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=tt.shift();)r();tt=n}function gt(){var e;do for(ht(1);e=et.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(bt),t.__h.some(xt),t.__h=[]}catch(n){t.__h=[],nt.__e(n,e.__v)}}while(tt.length)}nt.__k=ht,nt.__r=function(e){rt&&rt(e);var t=e.__c,n=t.__H;n&&(Ce==t?t.__h=[]:(n.__h.some(bt),n.__h.some(xt)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),Ce=t,Se=0},nt.diffed=function(e){it&&it(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&yt(et.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),Ce=null},nt.__c=function(e,t){t.some(function(e){try{e.__h.some(bt),e.__h=e.__h.filter(function(e){return!e.__||xt(e)})}catch(t){e.__h=[function(){throw t}]}}),at&&at(e,t)},nt.unmount=function(e){ot&&ot(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,yt(tt.push(r))}else bt(r)}catch(e){t=e}}),r.__H=void 0,t&&nt.__e(t,r.__v))};var _t=typeof requestAnimationFrame==`function`;function vt(e){var t=function(){clearTimeout(n),_t&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=_t&&requestAnimationFrame(t)}function yt(e){e!=1&&we==nt.requestAnimationFrame||((we=nt.requestAnimationFrame)||vt)(gt)}function bt(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function xt(e){e.__c=e.__()}function St(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!Te(t,e[n])})}function Ct(e,t){return typeof t==`function`?t(e):t}var wt=Symbol.for(`pv`),Tt=0;function T(e,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof e!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:e,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:wt,__v:--Tt,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),t.vnode&&t.vnode(u),u}var Et=xe(void 0),en=e=>{let t=pt(Et);if(e)return e;if(!t)throw Error(`No QueryClient set, use QueryClientProvider to set one`);return t},tn=({client:e,children:t})=>(lt(()=>(e.mount(),()=>{e.unmount()}),[e]),T(Et.Provider,{value:e,children:t}));function nn(e,t){if(t.has(e))throw TypeError(`Cannot initialize the same private elements twice on an object`)}function E(e,t,n){nn(e,t),t.set(e,n)}function D(e,t,n){if(typeof e==`function`?e===t:e.has(t))return arguments.length<3?t:n;throw TypeError(`Private element is not present on this object`)}function O(e,t){return e.get(D(e,t))}function k(e,t,n){return e.set(D(e,t),n),n}var rn,an,on={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(e,t),clearInterval:e=>clearInterval(e)},sn=new(rn=new WeakMap,an=new WeakMap,class{constructor(){E(this,rn,on),E(this,an,!1)}setTimeoutProvider(e){k(rn,this,e)}setTimeout(e,t){return O(rn,this).setTimeout(e,t)}clearTimeout(e){O(rn,this).clearTimeout(e)}setInterval(e,t){return O(rn,this).setInterval(e,t)}clearInterval(e){O(rn,this).clearInterval(e)}}),cn=typeof window>`u`||`Deno`in globalThis;function ln(){}function un(e,t){return typeof e==`function`?e(t):e}function dn(e){return typeof e==`number`&&e>=0&&e!==1/0}function fn(e,t){return Math.max(e+(t||0)-Date.now(),0)}function A(e,t){return typeof e==`function`?e(t):e}function pn(e,t){let{type:n=`all`,exact:r,fetchStatus:i,predicate:a,queryKey:o,stale:s}=e;if(o){if(r){if(t.queryHash!==hn(o,t.options))return!1}else if(!_n(t.queryKey,o))return!1}if(n!==`all`){let e=t.isActive();if(n===`active`&&!e||n===`inactive`&&e)return!1}return!(typeof s==`boolean`&&t.isStale()!==s||i&&i!==t.state.fetchStatus||a&&!a(t))}function mn(e,t){let{exact:n,status:r,predicate:i,mutationKey:a}=e;if(a){if(!t.options.mutationKey)return!1;if(n){if(gn(t.options.mutationKey)!==gn(a))return!1}else if(!_n(t.options.mutationKey,a))return!1}return!(r&&t.state.status!==r||i&&!i(t))}function hn(e,t){return(t?.queryKeyHashFn||gn)(e)}function gn(e){return JSON.stringify(e,(e,t)=>Sn(t)?Object.keys(t).sort().reduce((e,n)=>(e[n]=t[n],e),{}):t)}function _n(e,t){if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e==`object`&&typeof t==`object`){if(Array.isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!_n(e[n],t[n]))return!1;return!0}let n=Object.keys(t);for(let r of n)if(!_n(e[r],t[r]))return!1;return!0}return!1}var vn=Object.prototype.hasOwnProperty;function yn(e,t,n=0){if(e===t)return e;if(n>500)return t;let r=xn(e)&&xn(t);if(!r&&!(Sn(e)&&Sn(t)))return t;let i=(r?e:Object.keys(e)).length,a=r?t:Object.keys(t),o=a.length,s=r?Array(o):{},c=0;for(let l=0;l<o;l++){let o=r?l:a[l],u=e[o],d=t[o];if(u===d){s[o]=u,(r?l<i:vn.call(e,o))&&c++;continue}if(u===null||d===null||typeof u!=`object`||typeof d!=`object`){s[o]=d;continue}let f=yn(u,d,n+1);s[o]=f,f===u&&c++}return i===o&&c===i?e:s}function bn(e,t){if(!t||Object.keys(e).length!==Object.keys(t).length)return!1;for(let n of Object.keys(e))if(!vn.call(t,n)||e[n]!==t[n])return!1;return!0}function xn(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function Sn(e){if(!Cn(e))return!1;let t=Object.getPrototypeOf(e),n=t?.constructor;if(n===void 0)return!0;if(typeof n!=`function`)return!1;let r=n.prototype;return!(!Cn(r)||!r.hasOwnProperty(`isPrototypeOf`)||t!==Object.prototype)}function Cn(e){return Object.prototype.toString.call(e)===`[object Object]`}function wn(e,t,n){return typeof n.structuralSharing==`function`?n.structuralSharing(e,t):n.structuralSharing===!1?t:yn(e,t)}function Tn(e,t,n=0){let r=[...e,t];return n&&r.length>n?r.slice(-n):r}function En(e,t,n=0){let r=[t,...e];return n&&r.length>n?r.slice(0,n):r}var er=Symbol();function tr(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.queryFn||e.queryFn===er?()=>Promise.reject(Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}function nr(e,t){return typeof e==`function`?e(...t):!!e}var rr=Symbol();function ir(e,t,n,r){let i=!1,a;return Object.defineProperties(e,{[rr]:{value:r},signal:{enumerable:!0,get:()=>(a??=t(),i||(i=!0,a.aborted?n():a.addEventListener(`abort`,n,{once:!0})),a)}}),e}var ar=()=>cn,or=()=>ar(),sr=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}},cr=new WeakMap,lr=new WeakMap,ur=new WeakMap,dr=new class extends sr{constructor(){super(),E(this,cr,void 0),E(this,lr,void 0),E(this,ur,void 0),k(ur,this,e=>{if(typeof window<`u`&&window.addEventListener){let t=()=>e();return window.addEventListener(`visibilitychange`,t,!1),()=>{window.removeEventListener(`visibilitychange`,t)}}})}onSubscribe(){O(lr,this)||this.setEventListener(O(ur,this))}onUnsubscribe(){this.hasListeners()||(O(lr,this)?.call(this),k(lr,this,void 0))}setEventListener(e){k(ur,this,e),O(lr,this)?.call(this),k(lr,this,e(e=>{typeof e==`boolean`?this.setFocused(e):this.onFocus()}))}setFocused(e){O(cr,this)!==e&&(k(cr,this,e),this.onFocus())}onFocus(){let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof O(cr,this)==`boolean`?O(cr,this):globalThis.document?.visibilityState!==`hidden`}},fr=function(e){setTimeout(e,0)},pr=function(){let e=[],t=0,n=e=>{e()},r=e=>{e()},i=fr,a=r=>{t?e.push(r):i(()=>{n(r)})},o=()=>{let t=e;e=[],t.length&&i(()=>{r(()=>{t.forEach(e=>{n(e)})})})};return{batch:e=>{let n;t++;try{n=e()}finally{--t||o()}return n},batchCalls:e=>(...t)=>{a(()=>{e(...t)})},schedule:a,setNotifyFunction:e=>{n=e},setBatchNotifyFunction:e=>{r=e},setScheduler:e=>{i=e}}}(),mr=new WeakMap,hr=new WeakMap,gr=new WeakMap,_r=new class extends sr{constructor(){super(),E(this,mr,!0),E(this,hr,void 0),E(this,gr,void 0),k(gr,this,e=>{if(typeof window<`u`&&window.addEventListener){let t=()=>e(!0),n=()=>e(!1);return window.addEventListener(`online`,t,!1),window.addEventListener(`offline`,n,!1),()=>{window.removeEventListener(`online`,t),window.removeEventListener(`offline`,n)}}})}onSubscribe(){O(hr,this)||this.setEventListener(O(gr,this))}onUnsubscribe(){this.hasListeners()||(O(hr,this)?.call(this),k(hr,this,void 0))}setEventListener(e){k(gr,this,e),O(hr,this)?.call(this),k(hr,this,e(this.setOnline.bind(this)))}setOnline(e){O(mr,this)!==e&&(k(mr,this,e),this.listeners.forEach(t=>{t(e)}))}isOnline(){return O(mr,this)}};function vr(e){return Math.min(1e3*2**e,3e4)}function yr(e){return(e??`online`)!==`online`||_r.isOnline()}var br=class extends Error{constructor(e){super(`CancelledError`),this.revert=e?.revert,this.silent=e?.silent}};function xr(e){let t=!1,n=0,r,i=`pending`,a,o,s=new Promise((e,t)=>{a=e,o=t});s.catch(ln);let c=()=>i!==`pending`,l=t=>{if(!c()){let n=new br(t);h(n),e.onCancel?.(n)}},u=()=>{t=!0},d=()=>{t=!1},f=()=>dr.isFocused()&&(e.networkMode===`always`||_r.isOnline())&&e.canRun(),p=()=>yr(e.networkMode)&&e.canRun(),m=e=>{c()||(r?.(),i=`resolved`,a(e))},h=e=>{c()||(r?.(),i=`rejected`,o(e))},g=t=>new Promise(n=>{r=e=>{(c()||t())&&n(e)},e.onPause?.()}).then(()=>{r=void 0,c()||e.onContinue?.()}),_=()=>{if(c())return;let r,i=n===0?e.initialPromise:void 0;try{r=i??e.fn()}catch(e){r=Promise.reject(e)}Promise.resolve(r).then(m).catch(r=>{if(c())return;let i=e.retry??(or()?0:3),a=e.retryDelay??vr,o=typeof a==`function`?a(n,r):a,s=i===!0||typeof i==`number`&&n<i||typeof i==`function`&&i(n,r);t||!s?h(r):(n++,e.onFail?.(n,r),function(e){return new Promise(t=>{sn.setTimeout(t,e)})}(o).then(()=>c()||f()?void 0:g(f)).then(()=>{t?h(r):_()}))})};return{promise:s,status:()=>i,cancel:l,continue:()=>(r?.(),s),cancelRetry:u,continueRetry:d,canStart:p,start:()=>(p()?_():g(p).then(_),s)}}var Sr=new WeakMap,Cr=class{constructor(){E(this,Sr,void 0)}destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),dn(this.gcTime)&&k(Sr,this,sn.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(this.gcTime||0,e??(or()?1/0:3e5))}clearGcTimeout(){O(Sr,this)!==void 0&&(sn.clearTimeout(O(Sr,this)),k(Sr,this,void 0))}};function wr(e){return{onFetch:(t,n)=>{let r=t.options,i=t.fetchOptions?.meta?.fetchMore?.direction,a=t.state.data?.pages||[],o=t.state.data?.pageParams||[],s={pages:[],pageParams:[]},c=0,l=async()=>{let n=!1,l=t,u=e=>{ir(e,()=>t.signal,()=>n=!0,l[rr])},d=tr(t.options,t.fetchOptions),f=async(e,r,i)=>{if(n)return Promise.reject(t.signal.reason);if(r==null&&e.pages.length)return Promise.resolve(e);let a=(()=>{let e={client:t.client,queryKey:t.queryKey,pageParam:r,direction:i?`backward`:`forward`,meta:t.options.meta};return u(e),e})(),o=await d(a),{maxPages:s}=t.options,c=i?En:Tn;return{pages:c(e.pages,o,s),pageParams:c(e.pageParams,r,s)}};if(i&&a.length){let e=i===`backward`,t=e?Er:Tr,n={pages:a,pageParams:o};s=await f(n,t(r,n),e)}else{let t=e??a.length;do{let e=c===0?o[0]===void 0?r.initialPageParam:o[0]:Tr(r,s);if(c>0&&e==null)break;s=await f(s,e),c++}while(c<t)}return s};t.fetchFn=t.options.persister?()=>t.options.persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},n):l}}}function Tr(e,{pages:t,pageParams:n}){let r=t.length-1;return t.length>0?e.getNextPageParam(t[r],t,n[r],n):void 0}function Er(e,{pages:t,pageParams:n}){return t.length>0?e.getPreviousPageParam?.(t[0],t,n[0],n):void 0}function ei(e,t){return t?Tr(e,t)!=null:!1}function ti(e,t){return!t||!e.getPreviousPageParam?!1:Er(e,t)!=null}function ni(e,t){nn(e,t),t.add(e)}var ri=new WeakMap,ii=new WeakMap,ai=new WeakMap,oi=new WeakMap,si=new WeakMap,ci=new WeakMap,li=new WeakMap,ui=new WeakMap,di=new WeakMap,fi=new WeakSet,pi=class extends Cr{constructor(e){super(),ni(this,fi),E(this,ri,void 0),E(this,ii,void 0),E(this,ai,void 0),E(this,oi,void 0),E(this,si,void 0),E(this,ci,void 0),E(this,li,void 0),E(this,ui,void 0),E(this,di,void 0),k(di,this,!1),k(ui,this,e.defaultOptions),this.setOptions(e.options),this.observers=[],k(si,this,e.client),k(oi,this,O(si,this).getQueryCache()),this.queryKey=e.queryKey,this.queryHash=e.queryHash,k(ii,this,_i(this.options)),this.state=e.state??O(ii,this),this.scheduleGc()}get meta(){return this.options.meta}get queryType(){return O(ri,this)}get promise(){return O(ci,this)?.promise}setOptions(e){if(this.options={...O(ui,this),...e},e?._type&&k(ri,this,e._type),this.updateGcTime(this.options.gcTime),this.state&&this.state.data===void 0){let e=_i(this.options);e.data!==void 0&&(this.setState(gi(e.data,e.dataUpdatedAt)),k(ii,this,e))}}optionalRemove(){!this.observers.length&&this.state.fetchStatus===`idle`&&O(oi,this).remove(this)}setData(e,t){let n=wn(this.state.data,e,this.options);return D(fi,this,mi).call(this,{data:n,type:`success`,dataUpdatedAt:t?.updatedAt,manual:t?.manual}),n}setState(e){D(fi,this,mi).call(this,{type:`setState`,state:e})}cancel(e){let t=O(ci,this)?.promise;return O(ci,this)?.cancel(e),t?t.then(ln).catch(ln):Promise.resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return O(ii,this)}reset(){this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>A(e.options.enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===er||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){return this.state.data!==void 0&&this.getObserversCount()>0&&this.observers.some(e=>A(e.options.staleTime,this)===`static`)}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===void 0?!0:e===`static`?!1:this.state.isInvalidated?!0:!fn(this.state.dataUpdatedAt,e)}onFocus(){this.observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),O(ci,this)?.continue()}onOnline(){this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),O(ci,this)?.continue()}addObserver(e){this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),O(oi,this).notify({type:`observerAdded`,query:this,observer:e}))}removeObserver(e){let t=this.observers.indexOf(e);t!==-1&&(this.observers.splice(t,1),this.observers.length||(O(ci,this)&&(O(di,this)||this.state.fetchStatus===`paused`&&this.state.status===`pending`?O(ci,this).cancel({revert:!0}):O(ci,this).cancelRetry()),this.scheduleGc()),O(oi,this).notify({type:`observerRemoved`,query:this,observer:e}))}getObserversCount(){return this.observers.length}invalidate(){this.state.isInvalidated||D(fi,this,mi).call(this,{type:`invalidate`})}async fetch(e,t){if(this.state.fetchStatus!==`idle`&&O(ci,this)?.status()!==`rejected`){if(this.state.data!==void 0&&t?.cancelRefetch)this.cancel({silent:!0});else if(O(ci,this)&&O(li,this))return O(ci,this).continueRetry(),O(li,this)}if(e&&this.setOptions(e),!this.options.queryFn){let e=this.observers.find(e=>e.options.queryFn);e&&this.setOptions(e.options)}let n=new AbortController,r=e=>{Object.defineProperties(e,{[rr]:{value:n.signal,enumerable:!0},signal:{enumerable:!0,get:()=>(k(di,this,!0),n.signal)}})},i=()=>{let e=tr(this.options,t),n=(()=>{let e={client:O(si,this),queryKey:this.queryKey,meta:this.meta};return r(e),e})();return k(di,this,!1),this.options.persister?this.options.persister(e,n,this):e(n)},a=(()=>{let e={fetchOptions:t,options:this.options,queryKey:this.queryKey,client:O(si,this),state:this.state,fetchFn:i};return r(e),e})();(O(ri,this)===`infinite`?wr(this.options.pages):this.options.behavior)?.onFetch(a,this),k(ai,this,this.state),(this.state.fetchStatus===`idle`||this.state.fetchMeta!==a.fetchOptions?.meta)&&D(fi,this,mi).call(this,{type:`fetch`,meta:a.fetchOptions?.meta});let o=k(ci,this,xr({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:e=>{e instanceof br&&e.revert&&this.setState({...O(ai,this),fetchStatus:`idle`}),n.abort()},onFail:(e,t)=>{D(fi,this,mi).call(this,{type:`failed`,failureCount:e,error:t})},onPause:()=>{D(fi,this,mi).call(this,{type:`pause`})},onContinue:()=>{D(fi,this,mi).call(this,{type:`continue`})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,canRun:()=>!0})),s=(async()=>{try{let e=await o.promise;if(e===void 0)throw Error(`${this.queryHash} data is undefined`);return this.setData(e),O(oi,this).config.onSuccess?.(e,this),O(oi,this).config.onSettled?.(e,this.state.error,this),e}catch(e){if(e instanceof br){if(e.silent){if(O(ci,this)!==o&&O(li,this))return O(li,this);throw e}if(e.revert){if(this.state.data===void 0)throw e;return this.state.data}}throw D(fi,this,mi).call(this,{type:`error`,error:e}),O(oi,this).config.onError?.(e,this),O(oi,this).config.onSettled?.(this.state.data,e,this),e}finally{O(ci,this)===o&&(k(ci,this,void 0),k(li,this,void 0)),this.scheduleGc()}})();return k(li,this,s),o.start(),s}};function mi(e){let t=t=>{switch(e.type){case`failed`:return{...t,fetchFailureCount:e.failureCount,fetchFailureReason:e.error};case`pause`:return{...t,fetchStatus:`paused`};case`continue`:return{...t,fetchStatus:`fetching`};case`fetch`:return{...t,...hi(t.data,this.options),fetchMeta:e.meta??null};case`success`:let n={...t,...gi(e.data,e.dataUpdatedAt),dataUpdateCount:t.dataUpdateCount+1,...!e.manual&&{fetchStatus:`idle`,fetchFailureCount:0,fetchFailureReason:null}};return k(ai,this,e.manual?n:void 0),n;case`error`:let r=e.error;return{...t,error:r,errorUpdateCount:t.errorUpdateCount+1,errorUpdatedAt:Date.now(),fetchFailureCount:t.fetchFailureCount+1,fetchFailureReason:r,fetchStatus:`idle`,status:`error`,isInvalidated:!0};case`invalidate`:return{...t,isInvalidated:!0};case`setState`:return{...t,...e.state}}};this.state=t(this.state),pr.batch(()=>{this.observers.slice().forEach(e=>{e.onQueryUpdate()}),O(oi,this).notify({query:this,type:`updated`,action:e})})}function hi(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:yr(t.networkMode)?`fetching`:`paused`,...e===void 0&&{error:null,status:`pending`}}}function gi(e,t){return{data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:`success`}}function _i(e){let t=typeof e.initialData==`function`?e.initialData():e.initialData,n=t!==void 0,r=n?typeof e.initialDataUpdatedAt==`function`?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:n?r??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,fetchMeta:null,isInvalidated:!1,status:n?`success`:`pending`,fetchStatus:`idle`}}var vi=new WeakMap,j=new WeakMap,yi=new WeakMap,bi=new WeakMap,xi=new WeakMap,Si=new WeakMap,Ci=new WeakMap,wi=new WeakMap,Ti=new WeakMap,Ei=new WeakMap,ea=new WeakMap,ta=new WeakMap,na=new WeakMap,ra=new WeakMap,M=new WeakSet,ia=class extends sr{constructor(e,t){super(),ni(this,M),E(this,vi,void 0),E(this,j,void 0),E(this,yi,void 0),E(this,bi,void 0),E(this,xi,void 0),E(this,Si,void 0),E(this,Ci,void 0),E(this,wi,void 0),E(this,Ti,void 0),E(this,Ei,void 0),E(this,ea,void 0),E(this,ta,void 0),E(this,na,void 0),E(this,ra,new Set),this.options=t,k(vi,this,e),k(Ci,this,null),this.bindMethods(),this.setOptions(t)}bindMethods(){this.refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(O(j,this).addObserver(this),ma(O(j,this),this.options)?D(M,this,aa).call(this):this.updateResult(),D(M,this,ua).call(this))}onUnsubscribe(){this.hasListeners()||this.destroy()}shouldFetchOnReconnect(){return ha(O(j,this),this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){return ha(O(j,this),this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,D(M,this,da).call(this),D(M,this,fa).call(this),O(j,this).removeObserver(this)}setOptions(e){let t=this.options,n=O(j,this);if(this.options=O(vi,this).defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!=`boolean`&&typeof this.options.enabled!=`function`&&typeof A(this.options.enabled,O(j,this))!=`boolean`)throw Error(`Expected enabled to be a boolean or a callback that returns a boolean`);D(M,this,pa).call(this),O(j,this).setOptions(this.options),t._defaulted&&!bn(this.options,t)&&O(vi,this).getQueryCache().notify({type:`observerOptionsUpdated`,query:O(j,this),observer:this});let r=this.hasListeners();r&&ga(O(j,this),n,this.options,t)&&D(M,this,aa).call(this),this.updateResult(),r&&(O(j,this)!==n||A(this.options.enabled,O(j,this))!==A(t.enabled,O(j,this))||A(this.options.staleTime,O(j,this))!==A(t.staleTime,O(j,this)))&&D(M,this,sa).call(this);let i=D(M,this,ca).call(this);r&&(O(j,this)!==n||A(this.options.enabled,O(j,this))!==A(t.enabled,O(j,this))||i!==O(na,this))&&D(M,this,la).call(this,i)}getOptimisticResult(e){let t=O(vi,this).getQueryCache().build(O(vi,this),e),n=this.createResult(t,e);return bn(this.getCurrentResult(),n)||(k(bi,this,n),k(Si,this,this.options),k(xi,this,O(j,this).state)),n}getCurrentResult(){return O(bi,this)}trackResult(e,t){return new Proxy(e,{get:(e,n)=>(this.trackProp(n),t?.(n),Reflect.get(e,n))})}trackProp(e){O(ra,this).add(e)}getCurrentQuery(){return O(j,this)}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=O(vi,this).defaultQueryOptions(e),n=O(vi,this).getQueryCache().build(O(vi,this),t),r=()=>{},i,a=new Promise(e=>{i=e,r=O(vi,this).getQueryCache().subscribe(i=>{i.type===`updated`&&i.query.queryHash===n.queryHash&&n.state.data!==void 0&&(r(),e(this.createResult(n,t)))})});return Promise.race([n.fetch(t).then(()=>{let e=this.createResult(n,t);return i?.(e),e}).finally(()=>{r()}),a])}fetch(e){return D(M,this,aa).call(this,{...e,cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),O(bi,this)))}createResult(e,t){let n=O(j,this),r=this.options,i=O(bi,this),a=O(xi,this),o=O(Si,this),s=e===n?O(yi,this):e.state,{state:c}=e,l={...c},u=!1,d;if(t._optimisticResults){let i=this.hasListeners(),a=!i&&ma(e,t),o=i&&ga(e,n,t,r);(a||o)&&(l={...l,...hi(c.data,e.options)}),t._optimisticResults===`isRestoring`&&(l.fetchStatus=`idle`)}let{error:f,errorUpdatedAt:p,status:m}=l;d=l.data;let h=!1;if(t.placeholderData!==void 0&&d===void 0&&m===`pending`){let e;i?.isPlaceholderData&&t.placeholderData===o?.placeholderData?(e=i.data,h=!0):e=typeof t.placeholderData==`function`?t.placeholderData(O(Ei,this)?.state.data,O(Ei,this)):t.placeholderData,e!==void 0&&(m=`success`,d=wn(i?.data,e,t),u=!0)}if(t.select&&d!==void 0&&!h){if(i&&d===a?.data&&t.select===O(wi,this))d=O(Ti,this);else try{k(wi,this,t.select),d=t.select(d),d=wn(i?.data,d,t),k(Ti,this,d),k(Ci,this,null)}catch(e){k(Ci,this,e)}}else d===void 0&&k(Ci,this,null);O(Ci,this)&&(f=O(Ci,this),d=O(Ti,this),p=i?.error===f?i.errorUpdatedAt:Date.now(),m=`error`,u=!1);let g=l.fetchStatus===`fetching`,_=m===`pending`,v=m===`error`,y=_&&g,b=d!==void 0;return{status:m,fetchStatus:l.fetchStatus,isPending:_,isSuccess:m===`success`,isError:v,isInitialLoading:y,isLoading:y,data:d,dataUpdatedAt:l.dataUpdatedAt,error:f,errorUpdatedAt:p,failureCount:l.fetchFailureCount,failureReason:l.fetchFailureReason,errorUpdateCount:l.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:l.dataUpdateCount>s.dataUpdateCount||l.errorUpdateCount>s.errorUpdateCount,isFetching:g,isRefetching:g&&!_,isLoadingError:v&&!b,isPaused:l.fetchStatus===`paused`,isPlaceholderData:u,isRefetchError:v&&b,isStale:_a(e,t),refetch:this.refetch,isEnabled:A(t.enabled,e)!==!1}}updateResult(){let e=O(bi,this),t=this.createResult(O(j,this),this.options);if(k(xi,this,O(j,this).state),k(Si,this,this.options),O(xi,this).data!==void 0&&k(Ei,this,O(j,this)),bn(t,e))return;k(bi,this,t);let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:t}=this.options,n=typeof t==`function`?t():t;if(n===`all`||!n&&!O(ra,this).size||this.options.throwOnError&&O(bi,this).error!==e.error)return!0;for(let t of n??O(ra,this))if(O(bi,this)[t]!==e[t])return!0;return!1})();pr.batch(()=>{n&&this.listeners.forEach(e=>{e(O(bi,this))}),O(vi,this).getQueryCache().notify({query:O(j,this),type:`observerResultsUpdated`})})}onQueryUpdate(){this.updateResult(),this.hasListeners()&&D(M,this,ua).call(this)}};function aa(e){D(M,this,pa).call(this);let t=O(j,this).fetch(this.options,e);return e?.throwOnError||(t=t.catch(ln)),t}function oa(e){return!or()&&A(this.options.enabled,O(j,this))!==!1&&dn(e)}function sa(){D(M,this,da).call(this);let e=A(this.options.staleTime,O(j,this));if(O(bi,this).isStale||!D(M,this,oa).call(this,e))return;let t=fn(O(bi,this).dataUpdatedAt,e)+1;k(ea,this,sn.setTimeout(()=>{O(bi,this).isStale||this.updateResult()},t))}function ca(){return A(this.options.refetchInterval,O(j,this))??!1}function la(e){D(M,this,fa).call(this),k(na,this,e),O(na,this)!==0&&D(M,this,oa).call(this,O(na,this))&&k(ta,this,sn.setInterval(()=>{(this.options.refetchIntervalInBackground||dr.isFocused())&&D(M,this,aa).call(this)},O(na,this)))}function ua(){D(M,this,sa).call(this),D(M,this,la).call(this,D(M,this,ca).call(this))}function da(){O(ea,this)!==void 0&&(sn.clearTimeout(O(ea,this)),k(ea,this,void 0))}function fa(){O(ta,this)!==void 0&&(sn.clearInterval(O(ta,this)),k(ta,this,void 0))}function pa(){let e=O(vi,this).getQueryCache().build(O(vi,this),this.options);if(e===O(j,this))return;let t=O(j,this);k(j,this,e),k(yi,this,e.state),this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}function ma(e,t){return function(e,t){return A(t.enabled,e)!==!1&&e.state.data===void 0&&(e.state.status!==`error`||A(t.retryOnMount,e)!==!1)}(e,t)||e.state.data!==void 0&&ha(e,t,t.refetchOnMount)}function ha(e,t,n){if(A(t.enabled,e)!==!1&&A(t.staleTime,e)!==`static`){let r=A(n,e);return r===`always`||r!==!1&&_a(e,t)}return!1}function ga(e,t,n,r){return(e!==t||A(r.enabled,e)===!1)&&(!n.suspense||e.state.status!==`error`)&&_a(e,n)}function _a(e,t){return A(t.enabled,e)!==!1&&e.isStaleByTime(A(t.staleTime,e))}var va=class extends ia{constructor(e,t){super(e,t)}bindMethods(){super.bindMethods(),this.fetchNextPage=this.fetchNextPage.bind(this),this.fetchPreviousPage=this.fetchPreviousPage.bind(this)}setOptions(e){e._type=`infinite`,super.setOptions(e)}getOptimisticResult(e){return e._type=`infinite`,super.getOptimisticResult(e)}fetchNextPage(e){return this.fetch({...e,meta:{fetchMore:{direction:`forward`}}})}fetchPreviousPage(e){return this.fetch({...e,meta:{fetchMore:{direction:`backward`}}})}createResult(e,t){let{state:n}=e,r=super.createResult(e,t),{isFetching:i,isRefetching:a,isError:o,isRefetchError:s}=r,c=n.fetchMeta?.fetchMore?.direction,l=o&&c===`forward`,u=i&&c===`forward`,d=o&&c===`backward`,f=i&&c===`backward`;return{...r,fetchNextPage:this.fetchNextPage,fetchPreviousPage:this.fetchPreviousPage,hasNextPage:ei(t,n.data),hasPreviousPage:ti(t,n.data),isFetchNextPageError:l,isFetchingNextPage:u,isFetchPreviousPageError:d,isFetchingPreviousPage:f,isRefetchError:s&&!l&&!d,isRefetching:a&&!u&&!f}}},ya=new WeakMap,ba=new WeakMap,xa=new WeakMap,Sa=new WeakMap,Ca=new WeakSet,wa=class extends Cr{constructor(e){super(),ni(this,Ca),E(this,ya,void 0),E(this,ba,void 0),E(this,xa,void 0),E(this,Sa,void 0),k(ya,this,e.client),this.mutationId=e.mutationId,k(xa,this,e.mutationCache),k(ba,this,[]),this.state=e.state||Ea(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){O(ba,this).includes(e)||(O(ba,this).push(e),this.clearGcTimeout(),O(xa,this).notify({type:`observerAdded`,mutation:this,observer:e}))}removeObserver(e){k(ba,this,O(ba,this).filter(t=>t!==e)),this.scheduleGc(),O(xa,this).notify({type:`observerRemoved`,mutation:this,observer:e})}optionalRemove(){O(ba,this).length||(this.state.status===`pending`?this.scheduleGc():O(xa,this).remove(this))}continue(){return O(Sa,this)?.continue()??(this.state.status===`pending`?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{D(Ca,this,Ta).call(this,{type:`continue`})},n={client:O(ya,this),meta:this.options.meta,mutationKey:this.options.mutationKey},r=k(Sa,this,xr({fn:()=>this.options.mutationFn?this.options.mutationFn(e,n):Promise.reject(Error(`No mutationFn found`)),onFail:(e,t)=>{D(Ca,this,Ta).call(this,{type:`failed`,failureCount:e,error:t})},onPause:()=>{D(Ca,this,Ta).call(this,{type:`pause`})},onContinue:t,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.options.networkMode,canRun:()=>O(xa,this).canRun(this)})),i=this.state.status===`pending`,a=!r.canStart();try{if(i)t();else{D(Ca,this,Ta).call(this,{type:`pending`,variables:e,isPaused:a}),O(xa,this).config.onMutate&&await O(xa,this).config.onMutate(e,this,n);let t=await this.options.onMutate?.(e,n);t!==this.state.context&&D(Ca,this,Ta).call(this,{type:`pending`,context:t,variables:e,isPaused:a})}this.state.isPaused&&r.canStart()&&t();let o=await r.start();return await O(xa,this).config.onSuccess?.(o,e,this.state.context,this,n),await this.options.onSuccess?.(o,e,this.state.context,n),await O(xa,this).config.onSettled?.(o,null,this.state.variables,this.state.context,this,n),await this.options.onSettled?.(o,null,e,this.state.context,n),D(Ca,this,Ta).call(this,{type:`success`,data:o}),o}catch(t){try{await O(xa,this).config.onError?.(t,e,this.state.context,this,n)}catch(e){Promise.reject(e)}try{await this.options.onError?.(t,e,this.state.context,n)}catch(e){Promise.reject(e)}try{await O(xa,this).config.onSettled?.(void 0,t,this.state.variables,this.state.context,this,n)}catch(e){Promise.reject(e)}try{await this.options.onSettled?.(void 0,t,e,this.state.context,n)}catch(e){Promise.reject(e)}throw D(Ca,this,Ta).call(this,{type:`error`,error:t}),t}finally{O(Sa,this)===r&&k(Sa,this,void 0),O(xa,this).runNext(this)}}};function Ta(e){let t=t=>{switch(e.type){case`failed`:return{...t,failureCount:e.failureCount,failureReason:e.error};case`pause`:return{...t,isPaused:!0};case`continue`:return{...t,isPaused:!1};case`pending`:return{...t,context:e.context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:`pending`,variables:e.variables,submittedAt:Date.now()};case`success`:return{...t,data:e.data,failureCount:0,failureReason:null,error:null,status:`success`,isPaused:!1};case`error`:return{...t,data:void 0,error:e.error,failureCount:t.failureCount+1,failureReason:e.error,isPaused:!1,status:`error`}}};this.state=t(this.state),pr.batch(()=>{O(ba,this).forEach(t=>{t.onMutationUpdate(e)}),O(xa,this).notify({mutation:this,type:`updated`,action:e})})}function Ea(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,status:`idle`,variables:void 0,submittedAt:0}}var eo=new WeakMap,to=new WeakMap,no=new WeakMap,ro=class extends sr{constructor(e={}){super(),E(this,eo,void 0),E(this,to,void 0),E(this,no,void 0),this.config=e,k(eo,this,new Set),k(to,this,new Map),k(no,this,0)}build(e,t,n){var r;let i=new wa({client:e,mutationCache:this,mutationId:k(no,this,(r=O(no,this),++r)),options:e.defaultMutationOptions(t),state:n});return this.add(i),i}add(e){O(eo,this).add(e);let t=io(e);if(typeof t==`string`){let n=O(to,this).get(t);n?n.push(e):O(to,this).set(t,[e])}this.notify({type:`added`,mutation:e})}remove(e){if(O(eo,this).delete(e)){let t=io(e);if(typeof t==`string`){let n=O(to,this).get(t);if(n){if(n.length>1){let t=n.indexOf(e);t!==-1&&n.splice(t,1)}else n[0]===e&&O(to,this).delete(t)}}}this.notify({type:`removed`,mutation:e})}canRun(e){let t=io(e);if(typeof t==`string`){let n=O(to,this).get(t)?.find(e=>e.state.status===`pending`);return!n||n===e}return!0}runNext(e){let t=io(e);return typeof t==`string`?(O(to,this).get(t)?.find(t=>t!==e&&t.state.isPaused))?.continue()??Promise.resolve():Promise.resolve()}clear(){pr.batch(()=>{let e=this.getAll();O(eo,this).clear(),O(to,this).clear(),e.forEach(e=>{this.notify({type:`removed`,mutation:e})})})}getAll(){return Array.from(O(eo,this))}find(e){let t={exact:!0,...e};return this.getAll().find(e=>mn(t,e))}findAll(e={}){return this.getAll().filter(t=>mn(e,t))}notify(e){pr.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){let e=this.getAll().filter(e=>e.state.isPaused);return pr.batch(()=>Promise.all(e.map(e=>e.continue().catch(ln))))}};function io(e){return e.options.scope?.id}var ao=new WeakMap,oo=class extends sr{constructor(e={}){super(),E(this,ao,void 0),this.config=e,k(ao,this,new Map)}build(e,t,n){let r=t.queryKey,i=t.queryHash??hn(r,t),a=this.get(i);return a||(a=new pi({client:e,queryKey:r,queryHash:i,options:e.defaultQueryOptions(t),state:n,defaultOptions:e.getQueryDefaults(r)}),this.add(a)),a}add(e){O(ao,this).has(e.queryHash)||(O(ao,this).set(e.queryHash,e),this.notify({type:`added`,query:e}))}remove(e){O(ao,this).get(e.queryHash)===e&&(e.destroy(),O(ao,this).delete(e.queryHash),this.notify({type:`removed`,query:e}))}clear(){pr.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return O(ao,this).get(e)}getAll(){return[...O(ao,this).values()]}find(e){let t={exact:!0,...e};return this.getAll().find(e=>pn(t,e))}findAll(e={}){let t=this.getAll();return Object.keys(e).length>0?t.filter(t=>pn(e,t)):t}notify(e){pr.batch(()=>{this.listeners.forEach(t=>{t(e)})})}onFocus(){pr.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){pr.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}},N=new WeakMap,so=new WeakMap,co=new WeakMap,lo=new WeakMap,uo=new WeakMap,fo=new WeakMap,po=new WeakMap,mo=new WeakMap,ho=class{constructor(e={}){E(this,N,void 0),E(this,so,void 0),E(this,co,void 0),E(this,lo,void 0),E(this,uo,void 0),E(this,fo,void 0),E(this,po,void 0),E(this,mo,void 0),k(N,this,e.queryCache||new oo),k(so,this,e.mutationCache||new ro),k(co,this,e.defaultOptions||{}),k(lo,this,new Map),k(uo,this,new Map),k(fo,this,0)}mount(){var e;k(fo,this,(e=O(fo,this),++e)),O(fo,this)===1&&(k(po,this,dr.subscribe(async e=>{e&&(await this.resumePausedMutations(),O(N,this).onFocus())})),k(mo,this,_r.subscribe(async e=>{e&&(await this.resumePausedMutations(),O(N,this).onOnline())})))}unmount(){var e;k(fo,this,(e=O(fo,this),--e)),O(fo,this)===0&&(O(po,this)?.call(this),k(po,this,void 0),O(mo,this)?.call(this),k(mo,this,void 0))}isFetching(e){return O(N,this).findAll({...e,fetchStatus:`fetching`}).length}isMutating(e){return O(so,this).findAll({...e,status:`pending`}).length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return O(N,this).get(t.queryHash)?.state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),n=O(N,this).build(this,t),r=n.state.data;return r===void 0?this.fetchQuery(e):(e.revalidateIfStale&&n.isStaleByTime(A(t.staleTime,n))&&this.prefetchQuery(t),Promise.resolve(r))}getQueriesData(e){return O(N,this).findAll(e).map(({queryKey:e,state:t})=>[e,t.data])}setQueryData(e,t,n){let r=this.defaultQueryOptions({queryKey:e}),i=un(t,O(N,this).get(r.queryHash)?.state.data);if(i!==void 0)return O(N,this).build(this,r).setData(i,{...n,manual:!0})}setQueriesData(e,t,n){return pr.batch(()=>O(N,this).findAll(e).map(({queryKey:e})=>[e,this.setQueryData(e,t,n)]))}getQueryState(e){let t=this.defaultQueryOptions({queryKey:e});return O(N,this).get(t.queryHash)?.state}removeQueries(e){let t=O(N,this);pr.batch(()=>{t.findAll(e).forEach(e=>{t.remove(e)})})}resetQueries(e,t){let n=O(N,this);return pr.batch(()=>{let r=n.findAll(e),i=new Set(r);return r.forEach(e=>{e.reset()}),this.refetchQueries({type:`active`,predicate:e=>i.has(e)},t)})}cancelQueries(e,t={}){let n={revert:!0,...t},r=pr.batch(()=>O(N,this).findAll(e).map(e=>e.cancel(n)));return Promise.all(r).then(ln).catch(ln)}invalidateQueries(e,t={}){return pr.batch(()=>(O(N,this).findAll(e).forEach(e=>{e.invalidate()}),e?.refetchType===`none`?Promise.resolve():this.refetchQueries({...e,type:e?.refetchType??e?.type??`active`},t)))}refetchQueries(e,t={}){let n={...t,cancelRefetch:t.cancelRefetch??!0},r=pr.batch(()=>O(N,this).findAll(e).filter(e=>!e.isDisabled()&&!e.isStatic()).map(e=>{let t=e.fetch(void 0,n),r=e.state.fetchStatus===`paused`;return(!n.throwOnError||r)&&(t=t.catch(ln)),r?Promise.resolve():t}));return Promise.all(r).then(ln)}async query(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let n=O(N,this).build(this,t),r=n.isStaleByTime(A(t.staleTime,n))?await n.fetch(t):n.state.data,i=t.select;return i?i(r):r}fetchQuery(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let n=O(N,this).build(this,t);return n.isStaleByTime(A(t.staleTime,n))?n.fetch(t):Promise.resolve(n.state.data)}prefetchQuery(e){return this.fetchQuery(e).then(ln).catch(ln)}infiniteQuery(e){return e._type=`infinite`,this.query(e)}fetchInfiniteQuery(e){return e._type=`infinite`,this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(ln).catch(ln)}ensureInfiniteQueryData(e){return e._type=`infinite`,this.ensureQueryData(e)}resumePausedMutations(){return _r.isOnline()?O(so,this).resumePausedMutations():Promise.resolve()}getQueryCache(){return O(N,this)}getMutationCache(){return O(so,this)}getDefaultOptions(){return O(co,this)}setDefaultOptions(e){k(co,this,e)}setQueryDefaults(e,t){O(lo,this).set(gn(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...O(lo,this).values()],n={};return t.forEach(t=>{_n(e,t.queryKey)&&Object.assign(n,t.defaultOptions)}),n}setMutationDefaults(e,t){O(uo,this).set(gn(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...O(uo,this).values()],n={};return t.forEach(t=>{_n(e,t.mutationKey)&&Object.assign(n,t.defaultOptions)}),n}defaultQueryOptions(e){if(e._defaulted)return e;let t={...O(co,this).queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};return t.queryHash||=hn(t.queryKey,t),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=t.networkMode!==`always`),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&(t.networkMode=`offlineFirst`),t.queryFn===er&&(t.enabled=!1),t}defaultMutationOptions(e){return e?._defaulted?e:{...O(co,this).mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){O(N,this).clear(),O(so,this).clear()}},go=xe(!1),_o=()=>pt(go);go.Provider;var vo=xe(function(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}()),yo=()=>pt(vo),bo=(e,t,n)=>{let r=n?.state.status===`error`&&typeof e.throwOnError==`function`?nr(e.throwOnError,[n.state.error,n]):e.throwOnError;(e.suspense||r)&&(t.isReset()||(e.retryOnMount=!1))},xo=e=>{lt(()=>{e.clearReset()},[e])},So=({result:e,errorResetBoundary:t,throwOnError:n,query:r,suspense:i})=>e.isError&&!t.isReset()&&!e.isFetching&&r&&(i&&e.data===void 0||nr(n,[e.error,r])),Co=e=>{if(e.suspense){let t=1e3,n=e=>e===`static`?e:Math.max(e??t,t),r=e.staleTime;e.staleTime=typeof r==`function`?(...e)=>n(r(...e)):n(r),typeof e.gcTime==`number`&&(e.gcTime=Math.max(e.gcTime,t))}},wo=(e,t)=>e?.suspense&&t.isPending,To=(e,t,n)=>t.fetchOptimistic(e).catch(()=>{n.clearReset()});function Eo(e,t){let n=t(),[{_instance:r},i]=w({_instance:{_value:n,_getSnapshot:t}});return ut(()=>{r._value=n,r._getSnapshot=t,es(r)&&i({_instance:r})},[e,n,t]),lt(()=>(es(r)&&i({_instance:r}),e(()=>{es(r)&&i({_instance:r})})),[e]),n}function es(e){let t=e._getSnapshot,n=e._value;try{let e=t();return!Object.is(n,e)}catch{return!0}}function ts(e,t,n){let r=_o(),i=yo(),a=en(n),o=a.defaultQueryOptions(e),s=a.getQueryCache().get(o.queryHash),c=e.subscribed!==!1;o._optimisticResults=r?`isRestoring`:c?`optimistic`:void 0,Co(o),bo(o,i,s),xo(i);let[l]=w(()=>new t(a,o)),u=l.getOptimisticResult(o);lt(()=>{l.setOptions(o)},[o,l]);let d=!r&&c;if(Eo(function(e,t){return Ee=8,ft(function(){return e},t)}(e=>{let t=d?l.subscribe(pr.batchCalls(e)):ln;return l.updateResult(),t},[l,d]),()=>l.getCurrentResult()),wo(o,u))throw To(o,l,i);if(So({result:u,errorResetBoundary:i,throwOnError:o.throwOnError,query:s,suspense:o.suspense}))throw u.error;return o.notifyOnChangeProps?u:l.trackResult(u)}function P(e,t){return ts(e,ia,t)}var ns=typeof window<`u`&&window.document!==void 0&&window.document.createElement!==void 0;function rs(e,t){return e===t&&(e!==0||1/e==1/t)||e!==e&&t!==t}function is(e,t,n){n&&!ns&&(t=n);let r=t(),[{_instance:i},a]=w({_instance:{_value:r,_getSnapshot:t}});return ut(()=>{i._value=r,i._getSnapshot=t,rs(i._value,t())||a({_instance:i})},[e,r,t]),lt(()=>(rs(i._value,i._getSnapshot())||a({_instance:i}),e(()=>{rs(i._value,i._getSnapshot())||a({_instance:i})})),[e]),r}var as=[`popstate`,`pushState`,`replaceState`,`hashchange`],os=[],ss=()=>os.forEach(e=>e()),cs=e=>(os.push(e)===1&&as.forEach(e=>addEventListener(e,ss)),()=>{(os=os.filter(t=>t!==e)).length||as.forEach(e=>removeEventListener(e,ss))}),ls=(e,t)=>is(cs,e,t),us=()=>location.search,ds=({ssrSearch:e}={})=>ls(us,e==null?us:()=>e),fs=()=>location.pathname,ps=({ssrPath:e}={})=>ls(fs,e==null?fs:()=>e),ms=(e,{replace:t=!1,state:n=null}={})=>history[t?`replaceState`:`pushState`](n,``,e),hs=e=>[ps(e),ms],gs=Symbol.for(`wouter_v3`);if(typeof history<`u`&&window[gs]===void 0){for(let e of[`pushState`,`replaceState`]){let t=history[e];history[e]=function(){let n=t.apply(this,arguments),r=new Event(e);return r.arguments=arguments,dispatchEvent(r),n}}Object.defineProperty(window,gs,{value:!0})}var _s=(e=``)=>e===`/`?``:e,vs=(e,t)=>(e=ys(_s(e)),t=ys(t),!e||(t.toLowerCase()+`/`).startsWith(e.toLowerCase()+`/`)?t.slice(e.length)||`/`:`~`+t),ys=e=>{try{return e.includes(`%`)?decodeURI(e):e}catch{return e}},bs={hook:hs,searchHook:ds,parser:function(e,t){if(e instanceof RegExp)return{keys:!1,pattern:e};var n,r,i,a,o=[],s=``,c=e.split(`/`);for(c[0]||c.shift();i=c.shift();)(n=i[0])===`*`?(o.push(n),s+=i[1]===`?`?`(?:/(.*))?`:`/(.*)`):n===`:`?(r=i.indexOf(`?`,1),a=i.indexOf(`.`,1),o.push(i.substring(1,~r?r:~a?a:i.length)),s+=~r&&!~a?`(?:/([^/]+?))?`:`/([^/]+?)`,~a&&(s+=(~r?`?`:``)+`\\`+i.substring(a))):s+=`/`+i;return{keys:o,pattern:RegExp(`^`+s+(t?`(?=$|/)`:`/?$`),`i`)}},base:``,ssrPath:void 0,ssrSearch:void 0,ssrContext:void 0,hrefs:e=>e,aroundNav:(e,t,n)=>e(t,n)},xs=xe(bs),Ss=()=>pt(xs),Cs={},ws=xe(Cs),Ts=()=>pt(ws),Es=(e,t=e.base)=>vs(t,e.hook(e)[0]),ec=(e,t,n,r)=>{let{pattern:i,keys:a}=t instanceof RegExp?{pattern:t}:e(t||`*`,r),o=i.exec(n);if(!o)return[!1,null];let s={};for(let e=1;e<o.length;e++)s[e-1]=o[e];if(a)for(let e=0;e<a.length;e++)s[a[e]]=o[e+1];else Object.assign(s,o.groups);return r?[!0,s,o[0]]:[!0,s]},tc=({children:e,...t})=>{let n=Ss(),r=t.hook?bs:n,i=r;if(t.ssrPath){let[e,n=t.ssrSearch??``]=t.ssrPath.split(`?`);e&&(t.ssrSearch=n,t.ssrPath=e)}t.hrefs=t.hrefs??t.hook?.hrefs,t.searchHook=t.searchHook??t.hook?.searchHook;let a=dt(r),o=a.current,s=o;for(let e in r){let n=e===`base`?r[e]+(t[e]??``):t[e]??r[e];n!==s[e]&&(o===s&&(a.current=s={...s}),s[e]=n),(n!==r[e]||n!==i[e])&&(i=s)}return ee(xs.Provider,{value:i},e)},nc=({children:e,component:t},n)=>t?ee(t,{params:n}):typeof e==`function`?e(n):e,rc=e=>{let t=dt(Cs),n=t.current,r=Object.keys(e);return t.current=r.length!==Object.keys(n).length||r.some(t=>e[t]!==n[t])?e:n},ic=({path:e,nest:t,match:n,...r})=>{let i=Ss(),a=Es(i),[o,s,c]=n??ec(i.parser,e,a,t),l=rc({...Ts(),...s});if(!o)return null;let u=nc(r,l);return ee(ws.Provider,{value:l},c?ee(tc,{base:c},u):u)},ac=(e,t=[])=>{if(Array.isArray(e))for(let n of e)ac(n&&n.type===S?n.props.children:n,t);else t.push(e);return t},oc=({children:e,location:t})=>{let n=Ss(),i=Es(n);for(let a of ac(e)){let e=0;if(r(a)&&(e=ec(n.parser,a.props.path,t||i,a.props.nest))[0])return te(a,{match:e})}return null},sc=[],cc=()=>sc.forEach(e=>e()),lc=e=>(sc.push(e)===1&&addEventListener(`hashchange`,cc),()=>{(sc=sc.filter(t=>t!==e)).length||removeEventListener(`hashchange`,cc)}),uc=/^#?\/?/,dc=()=>`/`+location.hash.replace(uc,``),fc=(e,{state:t=null,replace:n=!1}={})=>{let r=location.href,[i,a]=e.replace(uc,``).split(`?`),o=new URL(r);o.hash=`/${i}`,a!==void 0&&(o.search=a);let s=o.href;history[n?`replaceState`:`pushState`](t,``,s);let c=typeof HashChangeEvent<`u`?new HashChangeEvent(`hashchange`,{oldURL:r,newURL:s}):new Event(`hashchange`,{detail:{oldURL:r,newURL:s}});dispatchEvent(c)},pc=({ssrPath:e=`/`}={})=>[is(lc,dc,()=>e),fc];pc.hrefs=e=>`#`+e;var mc=new ho({defaultOptions:{queries:{retry:!1,networkMode:`always`,gcTime:0,refetchOnWindowFocus:!1,placeholderData:function(e){return e}}}});function hc(...e){for(let t of e)mc.invalidateQueries({queryKey:[t]})}var gc=2e3,_c=2e4;async function vc(e){let t=await fetch(`/pack/${e}`,{signal:AbortSignal.timeout(_c)});if(!t.ok)throw Error(`${t.url} answered ${t.status}`);return t.json()}var yc=e=>vc(`words/${e}.json`);async function bc(e){let t=document.getElementById(`unreachable`);for(;;)try{let n=await e();return t.hidden=!0,n}catch(e){console.warn(e),t.hidden=!1,await new Promise(e=>setTimeout(e,gc))}}var xc=await bc(()=>vc(`pack.json`)),Sc=Symbol.for(`preact-signals`);function Cc(){if(tl>1)tl--;else{var e,t=!1;for((function(){var e=al;for(al=void 0;e!==void 0;){var t=e.S;if(t.v===e.v)for(var n=t.t;n!==void 0;n=n.x)n.i===e.i&&(n.i=t.i);e=e.o}})();el!==void 0;){var n=el;for(el=void 0,nl++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&ul(n))try{n.c()}catch(n){t||=(e=n,!0)}n=r}}if(nl=0,tl--,t)throw e}}function wc(e){if(tl>0)return e();il=++rl,tl++;try{return e()}finally{Cc()}}var Tc,F=void 0;function Ec(e){var t=F,n=Tc;Tc=F=void 0;try{return e()}finally{F=t,Tc=n}}var el=void 0,tl=0,nl=0,rl=0,il=0,al=void 0,ol=0;function sl(e){if(F!==void 0){var t=e.n;if(t===void 0||t.t!==F)return t={i:0,S:e,p:F.s,n:void 0,t:F,e:void 0,x:void 0,r:t},F.s!==void 0&&(F.s.n=t),F.s=t,e.n=t,32&F.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=F.s,t.n=void 0,F.s.n=t,F.s=t),t}}function cl(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}cl.prototype.brand=Sc,cl.prototype.h=function(){return!0},cl.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n===void 0?Ec(function(){var e;(e=t.W)==null||e.call(t)}):n.e=e)},cl.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&Ec(function(){var e;(e=t.Z)==null||e.call(t)}))}},cl.prototype.subscribe=function(e){var t=this;return yl(function(){var n=t.value;Ec(function(){return e(n)})},{name:`sub`})},cl.prototype.valueOf=function(){return this.value},cl.prototype.toString=function(){return this.value+``},cl.prototype.toJSON=function(){return this.value},cl.prototype.peek=function(){var e=this;return Ec(function(){return e.value})},Object.defineProperty(cl.prototype,"value",{get:function(){var e=sl(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(nl>100)throw Error(`Cycle detected`);{let e=this;tl!==0&&nl===0&&e.l!==il&&(e.l=il,al={S:e,v:e.v,i:e.i,o:al})}this.v=e,this.i++,ol++,tl++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{Cc()}}}});function ll(e,t){return new cl(e,t)}function ul(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function dl(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function fl(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function pl(e,t){cl.call(this,void 0,t),this.x=e,this.s=void 0,this.g=ol-1,this.f=4}pl.prototype=new cl,pl.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===ol))return!0;if(this.g=ol,this.f|=1,this.i>0&&!ul(this))return this.f&=-2,!0;var e=F;try{dl(this),F=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(e){this.v=e,this.f|=16,this.i++}return F=e,fl(this),this.f&=-2,!0},pl.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}cl.prototype.S.call(this,e)},pl.prototype.U=function(e){if(this.t!==void 0&&(cl.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}},pl.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}},Object.defineProperty(pl.prototype,"value",{get:function(){if(1&this.f)throw Error(`Cycle detected`);var e=sl(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function ml(e,t){return new pl(e,t)}function hl(e){var t=e.j;if(e.j=void 0,typeof t==`function`){tl++;var n=F;F=void 0;try{t()}catch(t){throw e.x=void 0,e.f&=-2,e.f|=8,gl(e),t}finally{F=n,Cc()}}}function gl(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,hl(e)}function _l(e){if(F!==this)throw Error(`Out-of-order effect`);fl(this),F=e,this.f&=-2;try{8&this.f&&gl(this)}finally{Cc()}}function vl(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,Tc&&Tc.push(this)}vl.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t==`function`&&(this.j=t)}finally{e()}},vl.prototype.S=function(){if(1&this.f)throw Error(`Cycle detected`);this.f|=1,this.f&=-9,hl(this),dl(this),tl++;var e=F;return F=this,_l.bind(this,e)},vl.prototype.N=function(){2&this.f||(this.f|=2,this.u=el,el=this)},vl.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||gl(this)},vl.prototype.dispose=function(){this.d()};function yl(e,t){var n=new vl(e,t);try{n.c()}catch(e){throw n.d(),e}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var bl,xl,Sl=typeof window<`u`&&!!window.__PREACT_SIGNALS_DEVTOOLS__,Cl=[];yl(function(){bl=this.N})();function wl(e,n){t[e]=n.bind(null,t[e]||function(){})}function Tl(e){if(xl){var t=xl;xl=void 0,t()}xl=e&&e.S()}function El(e){var t=this,n=e.data,i=function(e,t){return ft(function(){return ll(e,t)},[])}(n);i.name=`ReactiveDom`,i.value=n;var a=ft(function(){for(var e=t,n=t.__v;n=n.__;)if(n.__c){n.__c.__$f|=4;break}var a=ml(function(){var e=i.value.value;return e===0?0:!0===e?``:e||``}),o=ml(function(){return!Array.isArray(a.value)&&!r(a.value)}),s=yl(function(){if(this.N=ru,o.value){var t=a.value;e.__v&&e.__v.__e&&e.__v.__e.nodeType===3&&(e.__v.__e.data=t)}}),c=t.__$u.d;return t.__$u.d=function(){s(),c.call(this)},[o,a]},[]),o=a[0],s=a[1];return o.value?s.peek():s.value}El.displayName=`ReactiveTextNode`,Object.defineProperties(cl.prototype,{constructor:{configurable:!0,value:ee(S,null).constructor},type:{configurable:!0,value:El},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}}),wl(`__b`,function(e,t){if(Tl(),typeof t.type==`string`){var n,r=t.props;for(var i in r)if(i!==`children`){var a=r[i];a instanceof cl&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)}),wl(`__r`,function(e,t){if(e(t),t.type!==S){Tl();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=function(e,t){var n;return yl(function(){n=this},{name:t}),n.c=e,n}(function(e){return function(){var t;Sl&&((t=this.y)==null||t.call(this)),e.__$f|=1,e.setState({})}}(r),typeof t.type==`function`?t.type.displayName||t.type.name:``))),Tl(n)}}),wl(`__e`,function(e,t,n,r){Tl(),e(t,n,r)}),wl(`diffed`,function(e,t){Tl();var n;if(typeof t.type==`string`&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var o in a){var s=a[o];s===void 0||r&&o in r||(s.d(),a[o]=void 0)}if(r)for(var c in a||(a={},n.U=a),r){var l=a[c],u=r[c];l===void 0?(l=eu(n,c,u,i),a[c]=l):l.o(u,i)}}e(t)});function eu(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=ll(n);return{o:function(e,t){a.value=e,r=t},d:yl(function(){this.N=ru;var n=a.value.value;r[t]!==n&&(r[t]=n,i?e[t]=n:n!=null&&(!1!==n||t[4]===`-`)?e.setAttribute(t,n):e.removeAttribute(t))})}}wl(`unmount`,function(e,t){if(typeof t.type==`string`){var n=t.__e;if(n){var r=n.U;if(r)for(var i in n.U=void 0,r){var a=r[i];a&&a.d()}}var o=t.__np;if(o){var s=t.props;for(var c in o)s[c]=o[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var u=l.__$u;u&&(l.__$u=void 0,u.d());var d=l.__$m;if(d){l.__$m=void 0;for(var f;f=d.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)}),wl(`__k`,function(e){return Ec(e)}),wl(`__h`,function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)}),C.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u==`boolean`&&!0===this.u){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var o in e)if(o!==`__source`&&e[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in e))return!0;return!1};var tu=function(e){queueMicrotask(function(){queueMicrotask(e)})};function nu(){wc(function(){for(var e;e=Cl.shift();)bl.call(e)})}function ru(){Cl.push(this)===1&&(t.requestAnimationFrame||tu)(nu)}function iu(e){let t=!1,n=[];for(let r=0;r<e.length;r++){let i=e.charAt(r);switch(i){case`_`:t=!0;break;case`0`:case`1`:case`2`:case`3`:case`4`:case`5`:case`6`:case`7`:case`8`:case`9`:n.push(i),t=!1;break;default:t&&(t=!1,i=i.toUpperCase()),n.push(i)}}return n.join(``)}function au(e){return e.replace(/[A-Z]/g,e=>`_`+e.toLowerCase())}var ou=new Set([`constructor`,`toString`,`toJSON`,`valueOf`]);function su(e){return ou.has(e)?e+`$`:e}function cu(){let e=this.buf,t=this.pos,n=0,r=0;for(let i=0;i<28;i+=7){let a=e[t++];if(n|=(a&127)<<i,!(a&128)){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=r;return}}let i=e[t++];if(n|=(i&15)<<28,r=(i&112)>>4,!(i&128))this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=r;else{for(let i=3;i<=31;i+=7){let a=e[t++];if(r|=(a&127)<<i,!(a&128)){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=r;return}}throw Error(`invalid varint`)}}var lu=4294967296;function uu(e){let t=e[0]===`-`;t&&(e=e.slice(1));let n=1e6,r=0,i=0;function a(t,a){let o=Number(e.slice(t,a));i*=n,(r=r*n+o)>=lu&&(i+=r/lu|0,r%=lu)}return a(-24,-18),a(-18,-12),a(-12,-6),a(-6),t?mu(r,i):pu(r,i)}function du(e,t){let n=pu(e,t),r=n.hi&0x80000000;r&&(n=mu(n.lo,n.hi));let i=fu(n.lo,n.hi);return r?`-`+i:i}function fu(e,t){if({lo:e,hi:t}=function(e,t){return{lo:e>>>0,hi:t>>>0}}(e,t),t<=2097151)return String(lu*t+e);let n=e&0xffffff,r=(e>>>24|t<<8)&0xffffff,i=t>>16&65535,a=n+r*6777216+i*6710656,o=r+i*8147497,s=i*2,c=1e7;return a>=c&&(o+=Math.floor(a/c),a%=c),o>=c&&(s+=Math.floor(o/c),o%=c),s.toString()+hu(o)+hu(a)}function pu(e,t){return{lo:e|0,hi:t|0}}function mu(e,t){return t=~t,e?e=~e+1:t+=1,pu(e,t)}var hu=e=>{let t=String(e);return`0000000`.slice(t.length)+t};function gu(e,t){if(e>>>0<128)t.push(e);else if(e>=0){for(;e>127;)t.push(e&127|128),e>>>=7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e>>=7;t.push(1)}}function _u(){let e=this.buf[this.pos++];if(!(e&128))return this.assertBounds(),e;let t=e&127;if(e=this.buf[this.pos++],t|=(e&127)<<7,!(e&128)||(e=this.buf[this.pos++],t|=(e&127)<<14,!(e&128))||(e=this.buf[this.pos++],t|=(e&127)<<21,!(e&128)))return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let t=5;e&128&&t<10;t++)e=this.buf[this.pos++];if(e&128)throw Error(`invalid varint`);return this.assertBounds(),t>>>0}var I=function(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt==`function`&&typeof e.getBigInt64==`function`&&typeof e.getBigUint64==`function`&&typeof e.setBigInt64==`function`&&typeof e.setBigUint64==`function`&&(globalThis.Deno||globalThis.Bun||typeof process!=`object`||{}.BUF_BIGINT_DISABLE!==`1`)){let t=BigInt(`-9223372036854775808`),n=BigInt(`9223372036854775807`),r=BigInt(`0`),i=BigInt(`18446744073709551615`);return{zero:BigInt(0),supported:!0,parse(e){let r=typeof e==`bigint`?e:BigInt(e);if(r>n||r<t)throw Error(`invalid int64: ${e}`);return r},uParse(e){let t=typeof e==`bigint`?e:BigInt(e);if(t>i||t<r)throw Error(`invalid uint64: ${e}`);return t},enc(t){return e.setBigInt64(0,this.parse(t),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(t){return e.setBigInt64(0,this.uParse(t),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(t,n){return e.setInt32(0,t,!0),e.setInt32(4,n,!0),e.getBigInt64(0,!0)},uDec(t,n){return e.setInt32(0,t,!0),e.setInt32(4,n,!0),e.getBigUint64(0,!0)}}}return{zero:`0`,supported:!1,parse(e){return typeof e!=`string`&&(e=e.toString()),vu(e),e},uParse(e){return typeof e!=`string`&&(e=e.toString()),yu(e),e},enc(e){return typeof e!=`string`&&(e=e.toString()),vu(e),uu(e)},uEnc(e){return typeof e!=`string`&&(e=e.toString()),yu(e),uu(e)},dec(e,t){return du(e,t)},uDec(e,t){return fu(e,t)}}}();function vu(e){if(!/^-?[0-9]+$/.test(e))throw Error(`invalid int64: `+e)}function yu(e){if(!/^[0-9]+$/.test(e))throw Error(`invalid uint64: `+e)}var L;{let e=L||={};e[e.DOUBLE=1]=`DOUBLE`,e[e.FLOAT=2]=`FLOAT`,e[e.INT64=3]=`INT64`,e[e.UINT64=4]=`UINT64`,e[e.INT32=5]=`INT32`,e[e.FIXED64=6]=`FIXED64`,e[e.FIXED32=7]=`FIXED32`,e[e.BOOL=8]=`BOOL`,e[e.STRING=9]=`STRING`,e[e.BYTES=12]=`BYTES`,e[e.UINT32=13]=`UINT32`,e[e.SFIXED32=15]=`SFIXED32`,e[e.SFIXED64=16]=`SFIXED64`,e[e.SINT32=17]=`SINT32`,e[e.SINT64=18]=`SINT64`}function bu(e,t){switch(e){case L.STRING:return``;case L.BOOL:return!1;case L.DOUBLE:case L.FLOAT:return 0;case L.INT64:case L.UINT64:case L.SFIXED64:case L.FIXED64:case L.SINT64:return t?`0`:I.zero;case L.BYTES:return new Uint8Array;default:return 0}}function xu(e,t){switch(e){case L.BOOL:return t===!1;case L.STRING:return t===``;case L.BYTES:return t instanceof Uint8Array&&!t.byteLength;case L.DOUBLE:case L.FLOAT:return Object.is(t,0);default:return t==0}}var Su=2,Cu=Symbol.for(`reflect unsafe local`);function wu(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(e=>e.localName===n)}function Tu(e,t){let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=Su)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case`list`:return e[n].length>0;case`map`:return Object.keys(e[n]).length>0;case`scalar`:return!xu(t.scalar,e[n]);case`enum`:return e[n]!==t.enum.values[0].number}throw Error(`message field with implicit presence`)}function Eu(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function ed(e,t){if(t.oneof){let n=e[t.oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function td(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.localName]=n}function nd(e,t,n){t===`__proto__`?Object.defineProperty(e,"__proto__",{value:n,writable:!0,enumerable:!0,configurable:!0}):e[t]=n}function rd(e,t){return Object.prototype.hasOwnProperty.call(e,t)?e[t]:void 0}function id(e,t){let n=t.localName;if(t.oneof){let r=t.oneof.localName;e[r].case===n&&(e[r]={case:void 0})}else if(t.presence!=Su)delete e[n];else switch(t.fieldKind){case`map`:e[n]={};break;case`list`:e[n]=[];break;case`enum`:e[n]=t.enum.values[0].number;break;case`scalar`:e[n]=bu(t.scalar,t.longAsString)}}function ad(e){for(let t of e.field)Eu(t,`jsonName`)||(t.jsonName=iu(t.name));e.nestedType.forEach(ad)}function od(e,t){let n=e.values.find(e=>e.name===t);if(!n)throw Error(`cannot parse ${e} default value: ${t}`);return n.number}function sd(e,t){switch(e){case L.STRING:return t;case L.BYTES:{let n=cd(t);if(n===!1)throw Error(`cannot parse ${L[e]} default value: ${t}`);return n}case L.INT64:case L.SFIXED64:case L.SINT64:return I.parse(t);case L.UINT64:case L.FIXED64:return I.uParse(t);case L.DOUBLE:case L.FLOAT:switch(t){case`inf`:return 1/0;case`-inf`:return-1/0;case`nan`:return NaN;default:return parseFloat(t)}case L.BOOL:return t===`true`;case L.INT32:case L.UINT32:case L.SINT32:case L.FIXED32:case L.SFIXED32:return parseInt(t,10)}}function cd(e){let t=[],n={tail:e,c:``,next(){return this.tail.length!=0&&(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(e){if(this.tail.length>=e){let t=this.tail.substring(0,e);return this.tail=this.tail.substring(e),t}return!1}};for(;n.next();)if(n.c===`\\`){if(n.next())switch(n.c){case`\\`:t.push(n.c.charCodeAt(0));break;case`b`:t.push(8);break;case`f`:t.push(12);break;case`n`:t.push(10);break;case`r`:t.push(13);break;case`t`:t.push(9);break;case`v`:t.push(11);break;case`0`:case`1`:case`2`:case`3`:case`4`:case`5`:case`6`:case`7`:{let e=n.c,r=n.take(2);if(r===!1)return!1;let i=parseInt(e+r,8);if(Number.isNaN(i))return!1;t.push(i);break}case`x`:{let e=n.c,r=n.take(2);if(r===!1)return!1;let i=parseInt(e+r,16);if(Number.isNaN(i))return!1;t.push(i);break}case`u`:{let e=n.c,r=n.take(4);if(r===!1)return!1;let i=parseInt(e+r,16);if(Number.isNaN(i))return!1;let a=new Uint8Array(4);new DataView(a.buffer).setInt32(0,i,!0),t.push(a[0],a[1],a[2],a[3]);break}case`U`:{let e=n.c,r=n.take(8);if(r===!1)return!1;let i=I.uEnc(e+r),a=new Uint8Array(8),o=new DataView(a.buffer);o.setInt32(0,i.lo,!0),o.setInt32(4,i.hi,!0),t.push(a[0],a[1],a[2],a[3],a[4],a[5],a[6],a[7])}}}else t.push(n.c.charCodeAt(0));return new Uint8Array(t)}function*ld(e){switch(e.kind){case`file`:for(let t of e.messages)yield t,yield*ld(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case`message`:for(let t of e.nestedMessages)yield t,yield*ld(t);yield*e.nestedEnums,yield*e.nestedExtensions}}var ud;function dd(){if(!ud){let e=globalThis;if(!e.TextEncoder||!e.TextDecoder)throw Error(`encoding API missing: install TextEncoder and TextDecoder on globalThis`);let t=new e.TextEncoder,n=new e.TextDecoder(`utf-8`,{ignoreBOM:!0}),r,i={encodeUtf8(e){return t.encode(e)},decodeUtf8(t,i){return i?(r||=new e.TextDecoder(`utf-8`,{fatal:!0,ignoreBOM:!0})).decode(t):n.decode(t)},checkUtf8(e){try{return encodeURIComponent(e),!0}catch{return!1}}};t.encodeInto&&(i.encodeUtf8Into=t.encodeInto.bind(t));let a=String.prototype.isWellFormed;a&&(i.checkUtf8=e=>a.call(e)),function(e){ud=Object.assign(Object.assign({},e),{encodeUtf8Into:e.encodeUtf8Into??fd(e.encodeUtf8.bind(e))})}(i)}return ud}function fd(e){return(t,n)=>{let r=e(t);return n.set(r),{written:r.byteLength}}}var R;{let e=R||={};e[e.Varint=0]=`Varint`,e[e.Bit64=1]=`Bit64`,e[e.LengthDelimited=2]=`LengthDelimited`,e[e.StartGroup=3]=`StartGroup`,e[e.EndGroup=4]=`EndGroup`,e[e.Bit32=5]=`Bit32`}var pd=class{constructor(e){this.stackPos=[],this.encodeUtf8Into=e?fd(e):dd().encodeUtf8Into,this.buffer=gd,this.viewCache=_d,this.pos=0}ensureCapacity(e){let t=this.pos+e;if(t>this.buffer.length){let e=this.buffer.length||md;for(;e<t;)e*=2;let n=new Uint8Array(e);this.pos>0&&n.set(this.buffer),this.buffer=n}}view(){let e=this.buffer,t=this.viewCache;if(t.byteLength===e.byteLength)return t;let n=new DataView(e.buffer);return this.viewCache=n,n}finish(){let e=this.buffer.slice(0,this.pos);return this.pos=0,this.stackPos=[],e}fork(){return this.stackPos.push(this.pos),this.ensureCapacity(hd),this.buffer[this.pos++]=0,this}join(){let e=this.stackPos.pop();if(e===void 0)throw Error(`invalid state, fork stack empty`);let t=this.pos-e-hd,n=yd(t);return n>hd&&(this.ensureCapacity(n-hd),this.buffer.copyWithin(e+n,e+hd,this.pos)),this.pos=e,this.uint32(t),this.pos+=t,this}tag(e,t){return this.uint32((e<<3|t)>>>0)}raw(e){return this.ensureCapacity(e.length),this.buffer.set(e,this.pos),this.pos+=e.length,this}uint32(e){if(Sd(e),this.ensureCapacity(5),e<128)return this.buffer[this.pos++]=e,this;for(;e>127;)this.buffer[this.pos++]=e&127|128,e>>>=7;return this.buffer[this.pos++]=e,this}int32(e){if(xd(e),e>=0)return this.uint32(e);this.ensureCapacity(10);for(let t=0;t<9;t++)this.buffer[this.pos++]=e&127|128,e>>=7;return this.buffer[this.pos++]=1,this}bool(e){return this.ensureCapacity(1),this.buffer[this.pos++]=+!!e,this}bytes(e){return this.uint32(e.byteLength),this.raw(e)}string(e){typeof e!=`string`&&(e=String(e));let t=e.length;if(t<=vd){this.ensureCapacity(t+1);let n=this.buffer,r=this.pos;n[r++]=t;let i=0;for(;i<t;i++){let t=e.charCodeAt(i);if(t>127)break;n[r++]=t}if(i==t)return this.pos=r,this}this.ensureCapacity(t*3+5);let n=yd(t),r=this.buffer,i=this.pos,{written:a}=this.encodeUtf8Into(e,r.subarray(i+n)),o=yd(a);return o!=n&&r.copyWithin(i+o,i+n,i+n+a),this.uint32(a),this.pos+=a,this}float(e){return Cd(e),this.ensureCapacity(4),this.view().setFloat32(this.pos,e,!0),this.pos+=4,this}double(e){return this.ensureCapacity(8),this.view().setFloat64(this.pos,e,!0),this.pos+=8,this}fixed32(e){return Sd(e),this.ensureCapacity(4),this.view().setUint32(this.pos,e,!0),this.pos+=4,this}sfixed32(e){return xd(e),this.ensureCapacity(4),this.view().setInt32(this.pos,e,!0),this.pos+=4,this}sint32(e){return xd(e),this.uint32((e<<1^e>>31)>>>0)}sfixed64(e){let t=I.enc(e);this.ensureCapacity(8);let n=this.view();return n.setInt32(this.pos,t.lo,!0),n.setInt32(this.pos+4,t.hi,!0),this.pos+=8,this}fixed64(e){let t=I.uEnc(e);this.ensureCapacity(8);let n=this.view();return n.setInt32(this.pos,t.lo,!0),n.setInt32(this.pos+4,t.hi,!0),this.pos+=8,this}int64(e){let t=I.enc(e);return this.writeVarint64(t.lo,t.hi)}sint64(e){let t=I.enc(e),n=t.hi>>31,r=t.lo<<1^n,i=(t.hi<<1|t.lo>>>31)^n;return this.writeVarint64(r,i)}uint64(e){let t=I.uEnc(e);return this.writeVarint64(t.lo,t.hi)}writeVarint64(e,t){this.ensureCapacity(10);let n=this.buffer,r=this.pos;for(let i=0;i<28;i+=7){let a=e>>>i,o=!(!(a>>>7)&&t==0);if(n[r++]=(o?a|128:a)&255,!o)return this.pos=r,this}let i=e>>>28&15|(t&7)<<4,a=!!(t>>3);if(n[r++]=(a?i|128:i)&255,!a)return this.pos=r,this;for(let e=3;e<31;e+=7){let i=t>>>e,a=!!(i>>>7);if(n[r++]=(a?i|128:i)&255,!a)return this.pos=r,this}return n[r++]=t>>>31&1,this.pos=r,this}},md=128,hd=1,gd=new Uint8Array,_d=new DataView(gd.buffer),vd=32;function yd(e){return e<128?1:e<16384?2:e<2097152?3:e<268435456?4:5}var bd=class{constructor(e,t=dd().decodeUtf8){this.decodeUtf8=t,this.varint64Lo=0,this.varint64Hi=0,this.varint64=cu,this.uint32=_u,this.buf=e,this.len=e.length,this.pos=0,this.view=new DataView(e.buffer,e.byteOffset,e.byteLength)}tag(){let e=this.pos,t=this.uint32(),n=this.pos-e;if(n>5||n==5&&this.buf[this.pos-1]>15)throw Error(`illegal tag: varint overflows uint32`);let r=t>>>3,i=t&7;if(r<=0||i>5)throw Error(`illegal tag: field no `+r+` wire type `+i);return[r,i]}skip(e,t,n=100){let r=this.pos;switch(e){case R.Varint:for(;this.buf[this.pos++]&128;);break;case R.Bit64:this.pos+=4;case R.Bit32:this.pos+=4;break;case R.LengthDelimited:let r=this.uint32();this.pos+=r;break;case R.StartGroup:if(n<=0)throw Error(`maximum recursion depth reached`);for(;;){let[e,r]=this.tag();if(r===R.EndGroup){if(t!==void 0&&e!==t)throw Error(`invalid end group tag`);break}this.skip(r,e,n-1)}break;default:throw Error(`cant skip wire type `+e)}return this.assertBounds(),this.buf.subarray(r,this.pos)}assertBounds(){if(this.pos>this.len)throw RangeError(`premature EOF`)}int32(){return this.uint32()|0}sint32(){let e=this.uint32();return e>>>1^-(e&1)}int64(){return this.varint64(),I.dec(this.varint64Lo,this.varint64Hi)}uint64(){return this.varint64(),I.uDec(this.varint64Lo,this.varint64Hi)}sint64(){this.varint64();let e=this.varint64Lo,t=this.varint64Hi,n=-(e&1);return e=(e>>>1|(t&1)<<31)^n,t=t>>>1^n,I.dec(e,t)}bool(){let e=this.buf[this.pos];return e<128?(this.pos++,e!==0):(this.varint64(),this.varint64Lo!==0||this.varint64Hi!==0)}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return I.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return I.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let e=this.uint32(),t=this.pos;return this.pos+=e,this.assertBounds(),this.buf.subarray(t,t+e)}string(e){let t=this.uint32(),n=this.pos;this.pos+=t,this.assertBounds();let r=this.buf;if(t<=vd){let i=Array(t);for(let a=0;a<t;a++){let t=r[n+a];if(t>127)return this.decodeUtf8(r.subarray(n,this.pos),e);i[a]=t}return String.fromCharCode.apply(String,i)}return this.decodeUtf8(r.subarray(n,this.pos),e)}};function xd(e){if(typeof e==`string`)e=Number(e);else if(typeof e!=`number`)throw Error(`invalid int32: `+typeof e);if(!Number.isInteger(e)||e>0x7fffffff||e<-0x80000000)throw Error(`invalid int32: `+e)}function Sd(e){if(typeof e==`string`)e=Number(e);else if(typeof e!=`number`)throw Error(`invalid uint32: `+typeof e);if(!Number.isInteger(e)||e>0xffffffff||e<0)throw Error(`invalid uint32: `+e)}function Cd(e){if(typeof e==`string`){let t=e;if(e=Number(e),Number.isNaN(e)&&t!==`NaN`)throw Error(`invalid float32: `+t)}else if(typeof e!=`number`)throw Error(`invalid float32: `+typeof e);if(!Number.isFinite(Math.fround(e))&&Number.isFinite(e))throw Error(`invalid float32: `+e)}function wd(e,t){return Td([e,t])}function Td(e,t){let n=Ed();if(!e.length)return n;if(`$typeName`in e[0]&&e[0].$typeName==`google.protobuf.FileDescriptorSet`){for(let r of e[0].file)t?.(r),Sf(r,n);return n}if(`$typeName`in e[0]){let r=e[0],i=e[1],a=new Set;function o(e){let t=[];for(let r of e.dependency){if(n.getFile(r)!=null||a.has(r))continue;let o=i(r);if(!o)throw Error(`Unable to resolve ${r}, imported by ${e.name}`);`kind`in o?n.addFile(o,!1,!0):(a.add(o.name),t.push(o))}return t.concat(...t.map(o))}for(let e of[r,...o(r)].reverse())t?.(e),Sf(e,n)}else for(let t of e)for(let e of t.files)n.addFile(e);return n}function Ed(){let e=new Map,t=new Map,n=new Map;return{kind:`registry`,types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(e,t,r){if(n.set(e.proto.name,e),!t)for(let t of ld(e))this.add(t);if(r)for(let n of e.dependencies)this.addFile(n,t,r)},add(n){if(n.kind==`extension`){let e=t.get(n.extendee.typeName);e||t.set(n.extendee.typeName,e=new Map),e.set(n.number,n)}e.set(n.typeName,n)},get(t){return e.get(t)},getFile(e){return n.get(e)},getMessage(t){let n=e.get(t);return n?.kind==`message`?n:void 0},getEnum(t){let n=e.get(t);return n?.kind==`enum`?n:void 0},getExtension(t){let n=e.get(t);return n?.kind==`extension`?n:void 0},getExtensionFor(e,n){return t.get(e.typeName)?.get(n)},getService(t){let n=e.get(t);return n?.kind==`service`?n:void 0}}}var ef=998,tf=999,nf=9999,rf=9,af=10,of=11,sf=12,cf=14,lf=3,uf=2,df=1,ff=0,pf=1,mf=2,hf=3,gf=1,_f=2,vf=1,yf=2,bf=1002,xf={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2,enforceProtoLimits:1},1002:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:3,defaultSymbolVisibility:4,enforceProtoLimits:2}};function Sf(e,t){let n={kind:`file`,proto:e,deprecated:e.options?.deprecated??!1,edition:rp(e),name:e.name.replace(/\.proto$/,``),dependencies:ip(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},r=new Map,i={get(e){return r.get(e)},add(e){hp(e.proto.options?.mapEntry===!0),r.set(e.typeName,e)}};for(let r of e.enumType)Tf(r,n,void 0,t);for(let r of e.messageType)Ef(r,n,void 0,t,i);for(let r of e.service)ep(r,n,t);Cf(n,t);for(let e of r.values())wf(e,t,i);for(let e of n.messages)wf(e,t,i),Cf(e,t);t.addFile(n,!0)}function Cf(e,t){switch(e.kind){case`file`:for(let n of e.proto.extension){let r=np(n,e,t);e.extensions.push(r),t.add(r)}break;case`message`:for(let n of e.proto.extension){let r=np(n,e,t);e.nestedExtensions.push(r),t.add(r)}for(let n of e.nestedMessages)Cf(n,t)}}function wf(e,t,n){let r=e.proto.oneofDecl.map(t=>function(e,t){return{kind:`oneof`,proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:su(iu(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}(t,e)),i=new Set;for(let a of e.proto.field){let o=lp(a,r),s=np(a,e,t,o,n);e.fields.push(s),e.field[s.localName]=s,o===void 0?e.members.push(s):(o.fields.push(s),i.has(o)||(i.add(o),e.members.push(o)))}for(let t of r.filter(e=>i.has(e)))e.oneofs.push(t);for(let r of e.nestedMessages)wf(r,t,n)}function Tf(e,t,n,r){var i,a;let o=ap(e.name,e.value),s={kind:`enum`,proto:e,deprecated:e.options?.deprecated??!1,file:t,parent:n,open:!0,name:e.name,typeName:sp(e,n,t),value:{},values:[],sharedPrefix:o,toString(){return`enum ${this.typeName}`}};s.open=vf==mp(`enumType`,{proto:s.proto,parent:s.parent??s.file}),r.add(s);for(let t of e.value){let e=t.name,n={kind:`enum_value`,proto:t,deprecated:t.options?.deprecated??!1,parent:s,name:e,localName:su(o==null?e:e.substring(o.length)),number:t.number,jsonName:op(t)??e,toString(){return`enum value ${s.typeName}.${e}`}};s.values.push(n),(i=s.value)[a=t.number]??(i[a]=n)}(n?.nestedEnums??t.enums).push(s)}function Ef(e,t,n,r,i){let a={kind:`message`,proto:e,deprecated:e.options?.deprecated??!1,file:t,parent:n,name:e.name,typeName:sp(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};e.options?.mapEntry===!0?i.add(a):((n?.nestedMessages??t.messages).push(a),r.add(a));for(let n of e.enumType)Tf(n,t,a,r);for(let n of e.nestedType)Ef(n,t,a,r,i)}function ep(e,t,n){let r={kind:`service`,proto:e,deprecated:e.options?.deprecated??!1,file:t,name:e.name,typeName:sp(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(r),n.add(r);for(let t of e.method){let e=tp(t,r,n);r.methods.push(e),r.method[e.localName]=e}}function tp(e,t,n){let r;r=e.clientStreaming&&e.serverStreaming?`bidi_streaming`:e.clientStreaming?`client_streaming`:e.serverStreaming?`server_streaming`:`unary`;let i=n.getMessage(cp(e.inputType)),a=n.getMessage(cp(e.outputType));hp(i,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),hp(a,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let o=e.name;return{kind:`rpc`,proto:e,deprecated:e.options?.deprecated??!1,parent:t,name:o,localName:su(o.length?su(o[0].toLowerCase()+o.substring(1)):o),methodKind:r,input:i,output:a,idempotency:e.options?.idempotencyLevel??ff,toString(){return`rpc ${t.typeName}.${o}`}}}function np(e,t,n,r,i){let a=i===void 0,o={kind:`field`,proto:e,deprecated:e.options?.deprecated??!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:up(e,r,a,t),utf8Validation:function(e,t){return yf==mp(`utf8Validation`,{proto:e,parent:t})}(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0},s;if(a){let r=t.kind==`file`?t:t.file,i=t.kind==`file`?void 0:t,a=sp(e,i,r);o.kind=`extension`,o.file=r,o.parent=i,o.oneof=void 0,o.typeName=a,o.jsonName=`[${a}]`,s=()=>`extension ${a}`;let c=n.getMessage(cp(e.extendee));hp(c,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),o.extendee=c}else{let n=t;hp(n.kind==`message`),o.parent=n,o.oneof=r,o.localName=r?iu(e.name):su(iu(e.name)),o.jsonName=e.jsonName,s=()=>`field ${n.typeName}.${e.name}`}Object.defineProperty(o,"toString",{value:s,writable:!0,enumerable:!0,configurable:!0});let c=e.label,l=e.type,u=e.options?.jstype;if(c===lf){let r=l==of?i?.get(cp(e.typeName)):void 0;if(r){o.fieldKind=`map`;let{key:e,value:t}=fp(r);return o.mapKey=e.scalar,o.mapKind=t.fieldKind,o.message=t.message,o.delimitedEncoding=!1,o.enum=t.enum,o.scalar=t.scalar,o}switch(o.fieldKind=`list`,l){case of:case af:o.listKind=`message`,o.message=n.getMessage(cp(e.typeName)),hp(o.message),o.delimitedEncoding=pp(e,t);break;case cf:o.listKind=`enum`,o.enum=n.getEnum(cp(e.typeName)),hp(o.enum);break;default:o.listKind=`scalar`,o.scalar=l,o.longAsString=u==df}return o.packed=dp(e,t),o}switch(l){case of:case af:o.fieldKind=`message`,o.message=n.getMessage(cp(e.typeName)),hp(o.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),o.delimitedEncoding=pp(e,t),o.getDefaultValue=()=>void 0;break;case cf:{let t=n.getEnum(cp(e.typeName));hp(t!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),o.fieldKind=`enum`,o.enum=n.getEnum(cp(e.typeName)),o.getDefaultValue=()=>Eu(e,`defaultValue`)?od(t,e.defaultValue):void 0;break}default:o.fieldKind=`scalar`,o.scalar=l,o.longAsString=u==df,o.getDefaultValue=()=>Eu(e,`defaultValue`)?sd(l,e.defaultValue):void 0}return o}function rp(e){switch(e.syntax){case``:case`proto2`:return ef;case`proto3`:return tf;case`editions`:if(e.edition===nf)return bf;if(e.edition in xf)return e.edition;throw Error(`${e.name}: unsupported edition`);default:throw Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function ip(e,t){return e.dependency.map(n=>{let r=t.getFile(n);if(!r)throw Error(`Cannot find ${n}, imported by ${e.name}`);return r})}function ap(e,t){let n=(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,e=>`_`+e)).toLowerCase()+`_`;for(let e of t){if(!e.name.toLowerCase().startsWith(n))return;let t=e.name.substring(n.length);if(t.length==0||/^\d/.test(t))return}return n}function op(e){let t;for(let n of e.options?.$unknown??[]){if(n.no!==998||n.wireType!==R.LengthDelimited)continue;let e=new bd(new bd(n.data).bytes());for(;e.pos<e.len;){let[n,r]=e.tag();n===1&&r===R.LengthDelimited?t=e.string():e.skip(r,n)}}return t}function sp(e,t,n){return t?`${t.typeName}.${e.name}`:n.proto.package.length>0?`${n.proto.package}.${e.name}`:`${e.name}`}function cp(e){return e.startsWith(`.`)?e.substring(1):e}function lp(e,t){if(!Eu(e,`oneofIndex`)||e.proto3Optional)return;let n=t[e.oneofIndex];return hp(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function up(e,t,n,r){if(e.label==uf)return hf;if(e.label==lf)return mf;if(t||e.proto3Optional||n)return pf;let i=mp(`fieldPresence`,{proto:e,parent:r});return i==mf&&(e.type==of||e.type==af)?pf:i}function dp(e,t){if(e.label!=lf)return!1;switch(e.type){case rf:case sf:case af:case of:return!1}let n=e.options;return n&&Eu(n,`packed`)?n.packed:gf==mp(`repeatedFieldEncoding`,{proto:e,parent:t})}function fp(e){let t=e.fields.find(e=>e.number===1),n=e.fields.find(e=>e.number===2);return hp(t&&t.fieldKind==`scalar`&&t.scalar!=L.BYTES&&t.scalar!=L.FLOAT&&t.scalar!=L.DOUBLE&&n&&n.fieldKind!=`list`&&n.fieldKind!=`map`),{key:t,value:n}}function pp(e,t){return e.type==af||_f==mp(`messageEncoding`,{proto:e,parent:t})}function mp(e,t){let n=t.proto.options?.features;if(n){let t=n[e];if(t!=0)return t}if(`kind`in t){if(t.kind==`message`)return mp(e,t.parent??t.file);let n=xf[t.edition];if(!n)throw Error(`feature default for edition ${t.edition} not found`);return n[e]}return mp(e,t.parent)}function hp(e,t){if(!e)throw Error(t)}function gp(e){return Object.assign(Object.create({syntax:``,edition:0}),Object.assign(Object.assign({$typeName:`google.protobuf.FileDescriptorProto`,dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(_p),enumType:e.enumType.map(bp)}))}function _p(e){return Object.assign(Object.create({visibility:0}),{$typeName:`google.protobuf.DescriptorProto`,name:e.name,field:e.field?.map(vp)??[],extension:[],nestedType:e.nestedType?.map(_p)??[],enumType:e.enumType?.map(bp)??[],extensionRange:e.extensionRange?.map(e=>Object.assign({$typeName:`google.protobuf.DescriptorProto.ExtensionRange`},e))??[],oneofDecl:[],reservedRange:[],reservedName:[]})}function vp(e){return Object.assign(Object.create({label:1,typeName:``,extendee:``,defaultValue:``,oneofIndex:0,jsonName:``,proto3Optional:!1}),Object.assign(Object.assign({$typeName:`google.protobuf.FieldDescriptorProto`},e),{options:e.options?yp(e.options):void 0}))}function yp(e){return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:`google.protobuf.FieldOptions`},e),{targets:e.targets??[],editionDefaults:e.editionDefaults?.map(e=>Object.assign({$typeName:`google.protobuf.FieldOptions.EditionDefault`},e))??[],uninterpretedOption:[]}))}function bp(e){return Object.assign(Object.create({visibility:0}),{$typeName:`google.protobuf.EnumDescriptorProto`,name:e.name,reservedName:[],reservedRange:[],value:e.value.map(e=>Object.assign({$typeName:`google.protobuf.EnumValueDescriptorProto`},e))})}var xp=Uint8Array.prototype.setFromBase64;function Sp(e){let t=e.length,n=t-(t+3>>2);!(t&3)&&e[t-1]==`=`&&(n-=e[t-2]==`=`?2:1);let r=new Uint8Array(n),i=-1;if(xp)try{let n=xp.call(r,e);n.read==t&&(i=n.written)}catch{}return i<0&&(i=Cp(r,e)),i==n?r:r.subarray(0,i)}function Cp(e,t){let n=im(),r=0,i=0,a,o=0;for(let s=0;s<t.length;s++){if((a=n[t.charCodeAt(s)])===void 0)switch(t[s]){case`=`:i=0;case`
`:case`\r`:case`	`:case` `:continue;default:throw Error(`invalid base64 string`)}switch(i){case 0:o=a,i=1;break;case 1:e[r++]=o<<2|(a&48)>>4,o=a,i=2;break;case 2:e[r++]=(o&15)<<4|(a&60)>>2,o=a,i=3;break;case 3:e[r++]=(o&3)<<6|a,i=0}}if(i==1)throw Error(`invalid base64 string`);return r}var wp=Uint8Array.prototype.toBase64,Tp={std:{alphabet:`base64`,omitPadding:!1},std_raw:{alphabet:`base64`,omitPadding:!0},url:{alphabet:`base64url`,omitPadding:!0}};function Ep(e,t=`std`){if(wp)return wp.call(e,Tp[t]);let n=rm(t),r=t==`std`,i=``,a=0,o,s=0;for(let t=0;t<e.length;t++)switch(o=e[t],a){case 0:i+=n[o>>2],s=(o&3)<<4,a=1;break;case 1:i+=n[s|o>>4],s=(o&15)<<2,a=2;break;case 2:i+=n[s|o>>6],i+=n[o&63],a=0}return a&&(i+=n[s],r&&(i+=`=`,a==1&&(i+=`=`))),i}var em,tm,nm;function rm(e){return em||(em=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/`.split(``),tm=em.slice(0,-2).concat(`-`,`_`)),e==`url`?tm:em}function im(){if(!nm){nm=[];let e=rm(`std`);for(let t=0;t<e.length;t++)nm[e[t].charCodeAt(0)]=t;nm[45]=e.indexOf(`+`),nm[95]=e.indexOf(`/`)}return nm}var am=[`FieldValueInvalidError`,`FieldListRangeError`,`ForeignFieldError`],z=class extends Error{constructor(e,t,n=`FieldValueInvalidError`){super(t),this.name=n,this.field=()=>e}};function om(e){return e instanceof Error&&am.includes(e.name)&&`field`in e&&typeof e.field==`function`}function sm(e,t){return typeof e==`object`&&e&&`$typeName`in e&&typeof e.$typeName==`string`?t===void 0||t.typeName===e.$typeName:!1}function cm(e){return typeof e==`object`&&!!e&&!Array.isArray(e)}function lm(e,t){if(cm(e)&&Cu in e&&`add`in e&&`field`in e&&typeof e.field==`function`){if(t!==void 0){let n=t,r=e.field();return n.listKind==r.listKind&&n.scalar===r.scalar&&n.message?.typeName===r.message?.typeName&&n.enum?.typeName===r.enum?.typeName}return!0}return!1}function um(e,t){if(cm(e)&&Cu in e&&`has`in e&&`field`in e&&typeof e.field==`function`){if(t!==void 0){let n=t,r=e.field();return n.mapKey===r.mapKey&&n.mapKind==r.mapKind&&n.scalar===r.scalar&&n.message?.typeName===r.message?.typeName&&n.enum?.typeName===r.enum?.typeName}return!0}return!1}function dm(e,t){return cm(e)&&Cu in e&&`desc`in e&&cm(e.desc)&&e.desc.kind===`message`&&(t===void 0||e.desc.typeName==t.typeName)}function fm(e){let t=e.fields[0];return hm(e.typeName)&&t!==void 0&&t.fieldKind==`scalar`&&t.name==`value`&&t.number==1}function pm(e){switch(e.typeName){case`google.protobuf.Any`:case`google.protobuf.Timestamp`:case`google.protobuf.Duration`:case`google.protobuf.FieldMask`:case`google.protobuf.Struct`:case`google.protobuf.Value`:case`google.protobuf.ListValue`:return!0;default:return fm(e)}}var mm=new Set([`google.protobuf.DoubleValue`,`google.protobuf.FloatValue`,`google.protobuf.Int64Value`,`google.protobuf.UInt64Value`,`google.protobuf.Int32Value`,`google.protobuf.UInt32Value`,`google.protobuf.BoolValue`,`google.protobuf.StringValue`,`google.protobuf.BytesValue`]);function hm(e){return mm.has(e)}var gm=999,_m=998,vm=2;function B(e,t){return sm(t,e)?t:bm(e)(t)}var ym=new WeakMap;function bm(e){let t=ym.get(e);return t===void 0&&(t=Tm(e),ym.set(e,t)),t}var xm=0,Sm=1,Cm=2,wm=3;function Tm(e){let t=e.typeName,{properties:n,prototype:r}=Em(e);return e=>{let i;r===void 0?i={$typeName:t}:(i=Object.create(r),i.$typeName=t);for(let t=0;t<n.length;t++){let r=n[t],a=r.name,o=e?.[a];switch(r.kind){case xm:o==null?r.constant!==void 0&&(i[a]=r.constant):i[a]=r.convert===void 0?o:r.convert(o);break;case Sm:i[a]=r.convert!==void 0&&Array.isArray(o)?o.map(r.convert):o??[];break;case Cm:if(r.convert===void 0||!cm(o))i[a]=o??{};else{let e={},t=Object.keys(o);for(let n=0;n<t.length;n++)nd(e,t[n],r.convert(o[t[n]]));i[a]=e}break;case wm:{let e=o;if(e?.case!=null){let t=r.convert.get(e.case);if(t!==void 0){i[a]={case:e.case,value:t(e.value)};break}}i[a]={case:void 0}}}}return i}}function Em(e){let t=[],n={},r=rh(e);for(let i of e.members){let e=i.localName;if(i.kind==`oneof`)t.push({name:e,kind:wm,constant:void 0,convert:eh(i)});else switch(i.fieldKind){case`message`:t.push({name:e,kind:xm,constant:void 0,convert:th(i)});break;case`list`:t.push({name:e,kind:Sm,constant:void 0,convert:i.listKind==`message`?th(i)??(e=>e):i.scalar==L.BYTES?nh:void 0});break;case`map`:t.push({name:e,kind:Cm,constant:void 0,convert:i.mapKind==`message`?th(i)??(e=>e):i.scalar==L.BYTES?nh:void 0});break;default:{let a=ih(i);t.push({name:e,kind:xm,constant:i.presence==vm?a:void 0,convert:i.fieldKind==`scalar`&&i.scalar==L.BYTES?nh:void 0}),r&&(n[e]=a)}}}return{properties:t,prototype:r?n:void 0}}function eh(e){let t=new Map;for(let n of e.fields){let e;n.fieldKind==`message`?e=th(n):n.fieldKind==`scalar`&&n.scalar==L.BYTES&&(e=nh),t.set(n.localName,e??(e=>e))}return t}function th(e){if(e.fieldKind==`message`&&!e.oneof&&fm(e.message))return e.message.fields[0].scalar==L.BYTES?nh:void 0;if(e.message.typeName==`google.protobuf.Struct`&&e.parent.typeName!==`google.protobuf.Value`)return;let t=e.message,n;return e=>!cm(e)||sm(e,t)?e:(n??=bm(t),n(e))}function nh(e){return Array.isArray(e)?new Uint8Array(e):e}function rh(e){switch(e.file.edition){case gm:return!1;case _m:return!0;default:return e.fields.some(e=>e.presence!=vm&&e.fieldKind!=`message`&&!e.oneof)}}function ih(e){let t=e.getDefaultValue();return t===void 0?e.fieldKind==`scalar`?bu(e.scalar,e.longAsString):e.enum.values[0].number:e.fieldKind==`scalar`&&e.longAsString?t.toString():t}var ah=0;function oh(e){if(e.message.typeName==`google.protobuf.Struct`&&e.parent.typeName!=`google.protobuf.Value`)return{toMessage:e=>sh(e),toLocal:e=>ch(e)};if(e.fieldKind==`message`&&!e.oneof&&fm(e.message)){let t=e.message,n=t.fields[0].localName;return{toMessage:e=>{let r=B(t);return e!==void 0&&(r[n]=e),r},toLocal:e=>e[n]}}let t=e.message;return{toMessage:e=>e===void 0?B(t):e,toLocal:e=>e}}function sh(e){let t={$typeName:`google.protobuf.Struct`,fields:{}};if(cm(e))for(let n of Object.keys(e))nd(t.fields,n,uh(e[n]));return t}function ch(e){let t={};for(let n of Object.keys(e.fields))nd(t,n,lh(e.fields[n]));return t}function lh(e){switch(e.kind.case){case`structValue`:return ch(e.kind.value);case`listValue`:return e.kind.value.values.map(lh);case`nullValue`:case void 0:return null;default:return e.kind.value}}function uh(e){let t={$typeName:`google.protobuf.Value`,kind:{case:void 0}};switch(typeof e){case`number`:t.kind={case:`numberValue`,value:e};break;case`string`:t.kind={case:`stringValue`,value:e};break;case`boolean`:t.kind={case:`boolValue`,value:e};break;case`object`:if(e===null)t.kind={case:`nullValue`,value:ah};else if(Array.isArray(e)){let n={$typeName:`google.protobuf.ListValue`,values:[]};if(Array.isArray(e))for(let t of e)n.values.push(uh(t));t.kind={case:`listValue`,value:n}}else t.kind={case:`structValue`,value:sh(e)}}return t}var dh=2,fh=3,ph={writeUnknownFields:!0};function mh(e,t,n){let r=new pd;return gh(e)(r,n?Object.assign(Object.assign({},ph),n):ph,t),r.finish()}var hh=new WeakMap;function gh(e){let t=hh.get(e);return t===void 0&&(t=_h(e)),t}function _h(e){let t=e.typeName,n=e.fields.concat().sort((e,t)=>e.number-t.number),r=n[0],i=[],a=(e,n,a)=>{if(a.$typeName!==t&&r!==void 0)throw new z(r,`cannot use ${r} with message ${a.$typeName}`,`ForeignFieldError`);for(let t=0;t<i.length;t++)i[t](e,n,a);let o=a.$unknown;if(o!==void 0&&n.writeUnknownFields)for(let t=0;t<o.length;t++){let{no:n,wireType:r,data:i}=o[t];e.tag(n,r).raw(i)}};hh.set(e,a);for(let e of n)i.push(vh(e));return a}function vh(e){switch(e.fieldKind){case`message`:case`scalar`:case`enum`:return yh(e);case`list`:return xh(e);case`map`:return Sh(e)}}function yh(e){let t=bh(e),n=e.localName;if(e.oneof){let r=e.oneof.localName;return(e,i,a)=>{let o=a[r];o.case===n&&t(e,i,o.value)}}if(e.presence!=dh){let r=e.presence==fh?`cannot encode ${e} to binary: required field not set`:void 0;return(e,i,a)=>{let o=a[n];if(o!==void 0&&Object.prototype.hasOwnProperty.call(a,n))t(e,i,o);else if(r!==void 0)throw Error(r)}}if(e.fieldKind==`enum`){let r=e.enum.values[0].number;return(e,i,a)=>{let o=a[n];o!==r&&t(e,i,o)}}switch(e.scalar){case L.BOOL:return(e,r,i)=>{let a=i[n];a!==!1&&t(e,r,a)};case L.STRING:return(e,r,i)=>{let a=i[n];a!==``&&t(e,r,a)};case L.BYTES:return(e,r,i)=>{let a=i[n];(!(a instanceof Uint8Array)||a.byteLength>0)&&t(e,r,a)};case L.DOUBLE:case L.FLOAT:return(e,r,i)=>{let a=i[n];Object.is(a,0)||t(e,r,a)};default:return(e,r,i)=>{let a=i[n];a!=0&&t(e,r,a)}}}function bh(e){switch(e.fieldKind){case`message`:{let{toMessage:t}=oh(e),n=Eh(e);return(e,r,i)=>{n(e,r,t(i))}}case`scalar`:case`enum`:{let t=e.fieldKind==`enum`?L.INT32:e.scalar,n=e.number,r=eg(t),i=wh(t,e.parent.typeName,e.name);return(e,t,a)=>{e.tag(n,r),i(e,a)}}}}function xh(e){let t=e.localName,n=e.number;switch(e.listKind){case`message`:{let{toMessage:n}=oh(e),r=Eh(e);return(e,i,a)=>{let o=a[t];for(let t=0;t<o.length;t++)r(e,i,n(o[t]))}}case`scalar`:case`enum`:{let r=e.listKind==`enum`?L.INT32:e.scalar,i=wh(r,e.parent.typeName,e.name);if(e.packed)return(e,r,a)=>{let o=a[t];if(o.length!=0){e.tag(n,R.LengthDelimited).fork();for(let t=0;t<o.length;t++)i(e,o[t]);e.join()}};let a=eg(r);return(e,r,o)=>{let s=o[t];for(let t=0;t<s.length;t++)e.tag(n,a),i(e,s[t])}}}}function Sh(e){let t=e.localName,n=e.number,r=function(e){let t=eg(e.mapKey),n=wh(e.mapKey,e.parent.typeName,e.name),r=Ch(e.mapKey);return(e,i)=>{e.tag(1,t),n(e,r(i))}}(e);if(e.mapKind==`message`){let{toMessage:i}=oh(e),a=gh(e.message);return(e,o,s)=>{let c=s[t],l=Object.keys(c);for(let t=0;t<l.length;t++){let s=l[t];e.tag(n,R.LengthDelimited).fork(),r(e,s),e.tag(2,R.LengthDelimited).fork(),a(e,o,i(c[s])),e.join(),e.join()}}}let i=e.mapKind==`enum`?L.INT32:e.scalar,a=eg(i),o=wh(i,e.parent.typeName,e.name);return(e,i,s)=>{let c=s[t],l=Object.keys(c);for(let t=0;t<l.length;t++){let i=l[t];e.tag(n,R.LengthDelimited).fork(),r(e,i),e.tag(2,a),o(e,c[i]),e.join()}}}function Ch(e){switch(e){case L.STRING:return e=>e;case L.BOOL:return e=>e===`true`||e!==`false`&&e;case L.UINT64:case L.FIXED64:return e=>{try{return I.uParse(e)}catch{return e}};case L.INT64:case L.SFIXED64:case L.SINT64:return e=>{try{return I.parse(e)}catch{return e}};default:return e=>{let t=Number.parseInt(e);return Number.isFinite(t)?t:e}}}function wh(e,t,n){let r=Th(e);return(e,i)=>{try{r(e,i)}catch(e){throw e instanceof Error?Error(`cannot encode field ${t}.${n} to binary: ${e.message}`):e}}}function Th(e){switch(e){case L.STRING:return(e,t)=>e.string(t);case L.BOOL:return(e,t)=>e.bool(t);case L.DOUBLE:return(e,t)=>e.double(t);case L.FLOAT:return(e,t)=>e.float(t);case L.INT32:return(e,t)=>e.int32(t);case L.INT64:return(e,t)=>e.int64(t);case L.UINT64:return(e,t)=>e.uint64(t);case L.FIXED64:return(e,t)=>e.fixed64(t);case L.BYTES:return(e,t)=>e.bytes(t);case L.FIXED32:return(e,t)=>e.fixed32(t);case L.SFIXED32:return(e,t)=>e.sfixed32(t);case L.SFIXED64:return(e,t)=>e.sfixed64(t);case L.SINT64:return(e,t)=>e.sint64(t);case L.UINT32:return(e,t)=>e.uint32(t);case L.SINT32:return(e,t)=>e.sint32(t)}}function Eh(e){let t=e.number,n=gh(e.message);return e.delimitedEncoding?(e,r,i)=>{e.tag(t,R.StartGroup),n(e,r,i),e.tag(t,R.EndGroup)}:(e,r,i)=>{e.tag(t,R.LengthDelimited).fork(),n(e,r,i),e.join()}}function eg(e){switch(e){case L.BYTES:case L.STRING:return R.LengthDelimited;case L.DOUBLE:case L.FIXED64:case L.SFIXED64:return R.Bit64;case L.FIXED32:case L.SFIXED32:case L.FLOAT:return R.Bit32;default:return R.Varint}}function tg(e,t){let n=e.fieldKind==`list`?lm(t,e):e.fieldKind==`map`?um(t,e):ig(e,t),r;if(n!==!0){switch(e.fieldKind){case`list`:r=`expected ${cg(e)}, got ${V(t)}`;break;case`map`:r=`expected ${lg(e)}, got ${V(t)}`;break;default:r=og(e,t,n)}return new z(e,r)}}function ng(e,t,n){let r=ig(e,n);if(r!==!0)return new z(e,`list item #${t+1}: ${og(e,n,r)}`)}function rg(e,t,n){let r=ag(e.mapKey)(t);if(r!==!0)return new z(e,`invalid map key: ${og({scalar:e.mapKey},t,r)}`);let i=ig(e,n);if(i!==!0)return new z(e,`map entry ${V(t)}: ${og(e,n,i)}`)}function ig(e,t){return e.scalar===void 0?e.enum===void 0?dm(t,e.message):e.enum.open?ag(L.INT32)(t):e.enum.values.some(e=>e.number===t):ag(e.scalar)(t)}function ag(e){switch(e){case L.DOUBLE:return e=>typeof e==`number`;case L.FLOAT:return e=>typeof e==`number`?!Number.isFinite(Math.fround(e))&&Number.isFinite(e)?`${e.toFixed()} out of range`:!0:!1;case L.INT32:case L.SFIXED32:case L.SINT32:return e=>typeof e!=`number`||!Number.isInteger(e)?!1:e>0x7fffffff||e<-0x80000000?`${e.toFixed()} out of range`:!0;case L.FIXED32:case L.UINT32:return e=>typeof e!=`number`||!Number.isInteger(e)?!1:e>0xffffffff||e<0?`${e.toFixed()} out of range`:!0;case L.BOOL:return e=>typeof e==`boolean`;case L.STRING:return e=>typeof e==`string`?dd().checkUtf8(e)||`invalid UTF8`:!1;case L.BYTES:return e=>e instanceof Uint8Array;case L.INT64:case L.SFIXED64:case L.SINT64:return e=>{if(typeof e==`bigint`||typeof e==`number`||typeof e==`string`&&e.length>0)try{return I.parse(e),!0}catch{return`${e} out of range`}return!1};case L.FIXED64:case L.UINT64:return e=>{if(typeof e==`bigint`||typeof e==`number`||typeof e==`string`&&e.length>0)try{return I.uParse(e),!0}catch{return`${e} out of range`}return!1}}}function og(e,t,n){return n=typeof n==`string`?`: ${n}`:`, got ${V(t)}`,e.scalar===void 0?e.enum===void 0?`expected ${sg(e.message)}`+n:`expected ${e.enum.toString()}`+n:`expected ${ug(e.scalar)}`+n}function V(e){switch(typeof e){case`object`:return e===null?`null`:e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:lm(e)?cg(e.field()):um(e)?lg(e.field()):dm(e)?sg(e.desc):sm(e)?`message ${e.$typeName}`:`object`;case`string`:return e.length>30?`string`:`"${e.split(`"`).join(`\\"`)}"`;case`boolean`:case`number`:return String(e);case`bigint`:return String(e)+`n`;default:return typeof e}}function sg(e){return`ReflectMessage (${e.typeName})`}function cg(e){switch(e.listKind){case`message`:return`ReflectList (${e.message.toString()})`;case`enum`:return`ReflectList (${e.enum.toString()})`;case`scalar`:return`ReflectList (${L[e.scalar]})`}}function lg(e){switch(e.mapKind){case`message`:return`ReflectMap (${L[e.mapKey]}, ${e.message.toString()})`;case`enum`:return`ReflectMap (${L[e.mapKey]}, ${e.enum.toString()})`;case`scalar`:return`ReflectMap (${L[e.mapKey]}, ${L[e.scalar]})`}}function ug(e){switch(e){case L.STRING:return`string`;case L.BOOL:return`boolean`;case L.INT64:case L.SINT64:case L.SFIXED64:return`bigint (int64)`;case L.UINT64:case L.FIXED64:return`bigint (uint64)`;case L.BYTES:return`Uint8Array`;case L.DOUBLE:return`number (float64)`;case L.FLOAT:return`number (float32)`;case L.FIXED32:case L.UINT32:return`number (uint32)`;case L.INT32:case L.SFIXED32:case L.SINT32:return`number (int32)`}}function dg(e,t,n=!0){return new pg(e,t,n)}var fg=new WeakMap,pg=class{get sortedFields(){let e=fg.get(this.desc);if(e)return e;let t=this.desc.fields.concat().sort((e,t)=>e.number-t.number);return fg.set(this.desc,t),t}constructor(e,t,n=!0){this.lists=new Map,this.maps=new Map,this.check=n,this.desc=e,this.message=this[Cu]=t??B(e),this.fields=e.fields,this.oneofs=e.oneofs,this.members=e.members}findNumber(e){return this._fieldsByNumber||=new Map(this.desc.fields.map(e=>[e.number,e])),this._fieldsByNumber.get(e)}oneofCase(e){return mg(this.message,e),wu(this.message,e)}isSet(e){return mg(this.message,e),Tu(this.message,e)}clear(e){mg(this.message,e),id(this.message,e)}get(e){mg(this.message,e);let t=ed(this.message,e);switch(e.fieldKind){case`list`:let n=this.lists.get(e);return n&&n[Cu]===t||this.lists.set(e,n=new hg(e,t,this.check)),n;case`map`:let r=this.maps.get(e);return r&&r[Cu]===t||this.maps.set(e,r=new gg(e,t,this.check)),r;case`message`:return vg(e,t,this.check);case`scalar`:return t===void 0?bu(e.scalar,!1):Tg(e,t);case`enum`:return t??e.enum.values[0].number}}set(e,t){if(mg(this.message,e),this.check){let n=tg(e,t);if(n)throw n}let n;n=e.fieldKind==`message`?_g(e,t):um(t)||lm(t)?t[Cu]:Eg(e,t),td(this.message,e,n)}getUnknown(){return this.message.$unknown}setUnknown(e){this.message.$unknown=e}};function mg(e,t){if(t.parent.typeName!==e.$typeName)throw new z(t,`cannot use ${t.toString()} with message ${e.$typeName}`,`ForeignFieldError`)}var hg=class{field(){return this._field}get size(){return this._arr.length}constructor(e,t,n){this._field=e,this._arr=this[Cu]=t,this.check=n}get(e){let t=this._arr[e];return t===void 0?void 0:bg(this._field,t,this.check)}set(e,t){if(e<0||e>=this._arr.length)throw new z(this._field,`list item #${e+1}: out of range`);if(this.check){let n=ng(this._field,e,t);if(n)throw n}this._arr[e]=yg(this._field,t)}add(e){if(this.check){let t=ng(this._field,this._arr.length,e);if(t)throw t}this._arr.push(yg(this._field,e))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let e of this._arr)yield bg(this._field,e,this.check)}*entries(){for(let e=0;e<this._arr.length;e++)yield[e,bg(this._field,this._arr[e],this.check)]}},gg=class{constructor(e,t,n=!0){this.obj=this[Cu]=t??{},this.check=n,this._field=e}field(){return this._field}set(e,t){if(this.check){let n=rg(this._field,e,t);if(n)throw n}return nd(this.obj,Cg(e),xg(this._field,t)),this}delete(e){let t=Cg(e),n=Object.prototype.hasOwnProperty.call(this.obj,t);return n&&delete this.obj[t],n}clear(){for(let e of Object.keys(this.obj))delete this.obj[e]}get(e){let t=rd(this.obj,Cg(e));return t!==void 0&&(t=Sg(this._field,t,this.check)),t}has(e){return Object.prototype.hasOwnProperty.call(this.obj,Cg(e))}*keys(){for(let e of Object.keys(this.obj))yield wg(e,this._field.mapKey)}*entries(){for(let e of Object.entries(this.obj))yield[wg(e[0],this._field.mapKey),Sg(this._field,e[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let e of Object.values(this.obj))yield Sg(this._field,e,this.check)}forEach(e,t){for(let n of this.entries())e.call(t,n[1],n[0],this)}};function _g(e,t){return dm(t)?function(e){return hm(e.$typeName)}(t.message)&&!e.oneof&&e.fieldKind==`message`?t.message.value:t.desc.typeName==`google.protobuf.Struct`&&e.parent.typeName!=`google.protobuf.Value`?ch(t.message):t.message:t}function vg(e,t,n){return t!==void 0&&(fm(e.message)&&!e.oneof&&e.fieldKind==`message`?t={$typeName:e.message.typeName,value:Tg(e.message.fields[0],t)}:e.message.typeName==`google.protobuf.Struct`&&e.parent.typeName!=`google.protobuf.Value`&&cm(t)&&(t=sh(t))),new pg(e.message,t,n)}function yg(e,t){return e.listKind==`message`?_g(e,t):Eg(e,t)}function bg(e,t,n){return e.listKind==`message`?vg(e,t,n):Tg(e,t)}function xg(e,t){return e.mapKind==`message`?_g(e,t):Eg(e,t)}function Sg(e,t,n){return e.mapKind==`message`?vg(e,t,n):t}function Cg(e){return typeof e==`string`||typeof e==`number`?e:String(e)}function wg(e,t){switch(t){case L.STRING:return e;case L.INT32:case L.FIXED32:case L.UINT32:case L.SFIXED32:case L.SINT32:{let t=Number.parseInt(e);if(Number.isFinite(t))return t;break}case L.BOOL:switch(e){case`true`:return!0;case`false`:return!1}break;case L.UINT64:case L.FIXED64:try{return I.uParse(e)}catch{}break;default:try{return I.parse(e)}catch{}}return e}function Tg(e,t){switch(e.scalar){case L.INT64:case L.SFIXED64:case L.SINT64:`longAsString`in e&&e.longAsString&&typeof t==`string`&&(t=I.parse(t));break;case L.FIXED64:case L.UINT64:`longAsString`in e&&e.longAsString&&typeof t==`string`&&(t=I.uParse(t))}return t}function Eg(e,t){switch(e.scalar){case L.INT64:case L.SFIXED64:case L.SINT64:`longAsString`in e&&e.longAsString?t=String(t):(typeof t==`string`||typeof t==`number`)&&(t=I.parse(t));break;case L.FIXED64:case L.UINT64:`longAsString`in e&&e.longAsString?t=String(t):(typeof t==`string`||typeof t==`number`)&&(t=I.uParse(t))}return t}function e_(e,t,...n){return n.reduce((e,t)=>e.nestedMessages[t],e.messages[t])}var t_=function(e){let t=gp(e);return t.messageType.forEach(ad),wd(t,()=>void 0).getFile(t.name)}({name:`google/protobuf/descriptor.proto`,package:`google.protobuf`,messageType:[{name:`FileDescriptorSet`,field:[{name:`file`,number:1,type:11,label:3,typeName:`.google.protobuf.FileDescriptorProto`}],extensionRange:[{start:536e6,end:536000001}]},{name:`FileDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`package`,number:2,type:9,label:1},{name:`dependency`,number:3,type:9,label:3},{name:`public_dependency`,number:10,type:5,label:3},{name:`weak_dependency`,number:11,type:5,label:3},{name:`option_dependency`,number:15,type:9,label:3},{name:`message_type`,number:4,type:11,label:3,typeName:`.google.protobuf.DescriptorProto`},{name:`enum_type`,number:5,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto`},{name:`service`,number:6,type:11,label:3,typeName:`.google.protobuf.ServiceDescriptorProto`},{name:`extension`,number:7,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`options`,number:8,type:11,label:1,typeName:`.google.protobuf.FileOptions`},{name:`source_code_info`,number:9,type:11,label:1,typeName:`.google.protobuf.SourceCodeInfo`},{name:`syntax`,number:12,type:9,label:1},{name:`edition`,number:14,type:14,label:1,typeName:`.google.protobuf.Edition`}]},{name:`DescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`field`,number:2,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`extension`,number:6,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`nested_type`,number:3,type:11,label:3,typeName:`.google.protobuf.DescriptorProto`},{name:`enum_type`,number:4,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto`},{name:`extension_range`,number:5,type:11,label:3,typeName:`.google.protobuf.DescriptorProto.ExtensionRange`},{name:`oneof_decl`,number:8,type:11,label:3,typeName:`.google.protobuf.OneofDescriptorProto`},{name:`options`,number:7,type:11,label:1,typeName:`.google.protobuf.MessageOptions`},{name:`reserved_range`,number:9,type:11,label:3,typeName:`.google.protobuf.DescriptorProto.ReservedRange`},{name:`reserved_name`,number:10,type:9,label:3},{name:`visibility`,number:11,type:14,label:1,typeName:`.google.protobuf.SymbolVisibility`}],nestedType:[{name:`ExtensionRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.ExtensionRangeOptions`}]},{name:`ReservedRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1}]}]},{name:`ExtensionRangeOptions`,field:[{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`},{name:`declaration`,number:2,type:11,label:3,typeName:`.google.protobuf.ExtensionRangeOptions.Declaration`,options:{retention:2}},{name:`features`,number:50,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`verification`,number:3,type:14,label:1,typeName:`.google.protobuf.ExtensionRangeOptions.VerificationState`,defaultValue:`UNVERIFIED`,options:{retention:2}}],nestedType:[{name:`Declaration`,field:[{name:`number`,number:1,type:5,label:1},{name:`full_name`,number:2,type:9,label:1},{name:`type`,number:3,type:9,label:1},{name:`reserved`,number:5,type:8,label:1},{name:`repeated`,number:6,type:8,label:1}]}],enumType:[{name:`VerificationState`,value:[{name:`DECLARATION`,number:0},{name:`UNVERIFIED`,number:1}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`FieldDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`number`,number:3,type:5,label:1},{name:`label`,number:4,type:14,label:1,typeName:`.google.protobuf.FieldDescriptorProto.Label`},{name:`type`,number:5,type:14,label:1,typeName:`.google.protobuf.FieldDescriptorProto.Type`},{name:`type_name`,number:6,type:9,label:1},{name:`extendee`,number:2,type:9,label:1},{name:`default_value`,number:7,type:9,label:1},{name:`oneof_index`,number:9,type:5,label:1},{name:`json_name`,number:10,type:9,label:1},{name:`options`,number:8,type:11,label:1,typeName:`.google.protobuf.FieldOptions`},{name:`proto3_optional`,number:17,type:8,label:1}],enumType:[{name:`Type`,value:[{name:`TYPE_DOUBLE`,number:1},{name:`TYPE_FLOAT`,number:2},{name:`TYPE_INT64`,number:3},{name:`TYPE_UINT64`,number:4},{name:`TYPE_INT32`,number:5},{name:`TYPE_FIXED64`,number:6},{name:`TYPE_FIXED32`,number:7},{name:`TYPE_BOOL`,number:8},{name:`TYPE_STRING`,number:9},{name:`TYPE_GROUP`,number:10},{name:`TYPE_MESSAGE`,number:11},{name:`TYPE_BYTES`,number:12},{name:`TYPE_UINT32`,number:13},{name:`TYPE_ENUM`,number:14},{name:`TYPE_SFIXED32`,number:15},{name:`TYPE_SFIXED64`,number:16},{name:`TYPE_SINT32`,number:17},{name:`TYPE_SINT64`,number:18}]},{name:`Label`,value:[{name:`LABEL_OPTIONAL`,number:1},{name:`LABEL_REPEATED`,number:3},{name:`LABEL_REQUIRED`,number:2}]}]},{name:`OneofDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`options`,number:2,type:11,label:1,typeName:`.google.protobuf.OneofOptions`}]},{name:`EnumDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`value`,number:2,type:11,label:3,typeName:`.google.protobuf.EnumValueDescriptorProto`},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.EnumOptions`},{name:`reserved_range`,number:4,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto.EnumReservedRange`},{name:`reserved_name`,number:5,type:9,label:3},{name:`visibility`,number:6,type:14,label:1,typeName:`.google.protobuf.SymbolVisibility`}],nestedType:[{name:`EnumReservedRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1}]}]},{name:`EnumValueDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`number`,number:2,type:5,label:1},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.EnumValueOptions`}]},{name:`ServiceDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`method`,number:2,type:11,label:3,typeName:`.google.protobuf.MethodDescriptorProto`},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.ServiceOptions`}]},{name:`MethodDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`input_type`,number:2,type:9,label:1},{name:`output_type`,number:3,type:9,label:1},{name:`options`,number:4,type:11,label:1,typeName:`.google.protobuf.MethodOptions`},{name:`client_streaming`,number:5,type:8,label:1,defaultValue:`false`},{name:`server_streaming`,number:6,type:8,label:1,defaultValue:`false`}]},{name:`FileOptions`,field:[{name:`java_package`,number:1,type:9,label:1},{name:`java_outer_classname`,number:8,type:9,label:1},{name:`java_multiple_files`,number:10,type:8,label:1,defaultValue:`false`,options:{}},{name:`java_generate_equals_and_hash`,number:20,type:8,label:1,options:{deprecated:!0}},{name:`java_string_check_utf8`,number:27,type:8,label:1,defaultValue:`false`},{name:`optimize_for`,number:9,type:14,label:1,typeName:`.google.protobuf.FileOptions.OptimizeMode`,defaultValue:`SPEED`},{name:`go_package`,number:11,type:9,label:1},{name:`cc_generic_services`,number:16,type:8,label:1,defaultValue:`false`},{name:`java_generic_services`,number:17,type:8,label:1,defaultValue:`false`},{name:`py_generic_services`,number:18,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:23,type:8,label:1,defaultValue:`false`},{name:`cc_enable_arenas`,number:31,type:8,label:1,defaultValue:`true`,options:{}},{name:`objc_class_prefix`,number:36,type:9,label:1},{name:`csharp_namespace`,number:37,type:9,label:1},{name:`swift_prefix`,number:39,type:9,label:1},{name:`php_class_prefix`,number:40,type:9,label:1},{name:`php_namespace`,number:41,type:9,label:1},{name:`php_metadata_namespace`,number:44,type:9,label:1},{name:`ruby_package`,number:45,type:9,label:1},{name:`features`,number:50,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],enumType:[{name:`OptimizeMode`,value:[{name:`SPEED`,number:1},{name:`CODE_SIZE`,number:2},{name:`LITE_RUNTIME`,number:3}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`MessageOptions`,field:[{name:`message_set_wire_format`,number:1,type:8,label:1,defaultValue:`false`},{name:`no_standard_descriptor_accessor`,number:2,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`map_entry`,number:7,type:8,label:1},{name:`deprecated_legacy_json_field_conflicts`,number:11,type:8,label:1,options:{deprecated:!0}},{name:`features`,number:12,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`FieldOptions`,field:[{name:`ctype`,number:1,type:14,label:1,typeName:`.google.protobuf.FieldOptions.CType`,defaultValue:`STRING`},{name:`packed`,number:2,type:8,label:1},{name:`jstype`,number:6,type:14,label:1,typeName:`.google.protobuf.FieldOptions.JSType`,defaultValue:`JS_NORMAL`},{name:`lazy`,number:5,type:8,label:1,defaultValue:`false`},{name:`unverified_lazy`,number:15,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`weak`,number:10,type:8,label:1,defaultValue:`false`,options:{deprecated:!0}},{name:`debug_redact`,number:16,type:8,label:1,defaultValue:`false`},{name:`retention`,number:17,type:14,label:1,typeName:`.google.protobuf.FieldOptions.OptionRetention`},{name:`targets`,number:19,type:14,label:3,typeName:`.google.protobuf.FieldOptions.OptionTargetType`},{name:`edition_defaults`,number:20,type:11,label:3,typeName:`.google.protobuf.FieldOptions.EditionDefault`},{name:`features`,number:21,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`feature_support`,number:22,type:11,label:1,typeName:`.google.protobuf.FieldOptions.FeatureSupport`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],nestedType:[{name:`EditionDefault`,field:[{name:`edition`,number:3,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`value`,number:2,type:9,label:1}]},{name:`FeatureSupport`,field:[{name:`edition_introduced`,number:1,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`edition_deprecated`,number:2,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`deprecation_warning`,number:3,type:9,label:1},{name:`edition_removed`,number:4,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`removal_error`,number:5,type:9,label:1}]}],enumType:[{name:`CType`,value:[{name:`STRING`,number:0},{name:`CORD`,number:1},{name:`STRING_PIECE`,number:2}]},{name:`JSType`,value:[{name:`JS_NORMAL`,number:0},{name:`JS_STRING`,number:1},{name:`JS_NUMBER`,number:2}]},{name:`OptionRetention`,value:[{name:`RETENTION_UNKNOWN`,number:0},{name:`RETENTION_RUNTIME`,number:1},{name:`RETENTION_SOURCE`,number:2}]},{name:`OptionTargetType`,value:[{name:`TARGET_TYPE_UNKNOWN`,number:0},{name:`TARGET_TYPE_FILE`,number:1},{name:`TARGET_TYPE_EXTENSION_RANGE`,number:2},{name:`TARGET_TYPE_MESSAGE`,number:3},{name:`TARGET_TYPE_FIELD`,number:4},{name:`TARGET_TYPE_ONEOF`,number:5},{name:`TARGET_TYPE_ENUM`,number:6},{name:`TARGET_TYPE_ENUM_ENTRY`,number:7},{name:`TARGET_TYPE_SERVICE`,number:8},{name:`TARGET_TYPE_METHOD`,number:9}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`OneofOptions`,field:[{name:`features`,number:1,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`EnumOptions`,field:[{name:`allow_alias`,number:2,type:8,label:1},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`deprecated_legacy_json_field_conflicts`,number:6,type:8,label:1,options:{deprecated:!0}},{name:`features`,number:7,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`EnumValueOptions`,field:[{name:`deprecated`,number:1,type:8,label:1,defaultValue:`false`},{name:`features`,number:2,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`debug_redact`,number:3,type:8,label:1,defaultValue:`false`},{name:`feature_support`,number:4,type:11,label:1,typeName:`.google.protobuf.FieldOptions.FeatureSupport`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`ServiceOptions`,field:[{name:`features`,number:34,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`deprecated`,number:33,type:8,label:1,defaultValue:`false`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`MethodOptions`,field:[{name:`deprecated`,number:33,type:8,label:1,defaultValue:`false`},{name:`idempotency_level`,number:34,type:14,label:1,typeName:`.google.protobuf.MethodOptions.IdempotencyLevel`,defaultValue:`IDEMPOTENCY_UNKNOWN`},{name:`features`,number:35,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],enumType:[{name:`IdempotencyLevel`,value:[{name:`IDEMPOTENCY_UNKNOWN`,number:0},{name:`NO_SIDE_EFFECTS`,number:1},{name:`IDEMPOTENT`,number:2}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`UninterpretedOption`,field:[{name:`name`,number:2,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption.NamePart`},{name:`identifier_value`,number:3,type:9,label:1},{name:`positive_int_value`,number:4,type:4,label:1},{name:`negative_int_value`,number:5,type:3,label:1},{name:`double_value`,number:6,type:1,label:1},{name:`string_value`,number:7,type:12,label:1},{name:`aggregate_value`,number:8,type:9,label:1}],nestedType:[{name:`NamePart`,field:[{name:`name_part`,number:1,type:9,label:2},{name:`is_extension`,number:2,type:8,label:2}]}]},{name:`FeatureSet`,field:[{name:`field_presence`,number:1,type:14,label:1,typeName:`.google.protobuf.FeatureSet.FieldPresence`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`EXPLICIT`,edition:900},{value:`IMPLICIT`,edition:999},{value:`EXPLICIT`,edition:1e3}]}},{name:`enum_type`,number:2,type:14,label:1,typeName:`.google.protobuf.FeatureSet.EnumType`,options:{retention:1,targets:[6,1],editionDefaults:[{value:`CLOSED`,edition:900},{value:`OPEN`,edition:999}]}},{name:`repeated_field_encoding`,number:3,type:14,label:1,typeName:`.google.protobuf.FeatureSet.RepeatedFieldEncoding`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`EXPANDED`,edition:900},{value:`PACKED`,edition:999}]}},{name:`utf8_validation`,number:4,type:14,label:1,typeName:`.google.protobuf.FeatureSet.Utf8Validation`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`NONE`,edition:900},{value:`VERIFY`,edition:999}]}},{name:`message_encoding`,number:5,type:14,label:1,typeName:`.google.protobuf.FeatureSet.MessageEncoding`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`LENGTH_PREFIXED`,edition:900}]}},{name:`json_format`,number:6,type:14,label:1,typeName:`.google.protobuf.FeatureSet.JsonFormat`,options:{retention:1,targets:[3,6,1],editionDefaults:[{value:`LEGACY_BEST_EFFORT`,edition:900},{value:`ALLOW`,edition:999}]}},{name:`enforce_naming_style`,number:7,type:14,label:1,typeName:`.google.protobuf.FeatureSet.EnforceNamingStyle`,options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:`STYLE_LEGACY`,edition:900},{value:`STYLE2024`,edition:1001},{value:`STYLE2026`,edition:1002}]}},{name:`default_symbol_visibility`,number:8,type:14,label:1,typeName:`.google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility`,options:{retention:2,targets:[1],editionDefaults:[{value:`EXPORT_ALL`,edition:900},{value:`EXPORT_TOP_LEVEL`,edition:1001},{value:`STRICT`,edition:1002}]}},{name:`enforce_proto_limits`,number:9,type:14,label:1,typeName:`.google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits`,options:{retention:2,targets:[6,3,4,5],editionDefaults:[{value:`LEGACY_NO_EXPLICIT_LIMITS`,edition:900},{value:`PROTO_LIMITS2026`,edition:1002}]}}],nestedType:[{name:`VisibilityFeature`,enumType:[{name:`DefaultSymbolVisibility`,value:[{name:`DEFAULT_SYMBOL_VISIBILITY_UNKNOWN`,number:0},{name:`EXPORT_ALL`,number:1},{name:`EXPORT_TOP_LEVEL`,number:2},{name:`LOCAL_ALL`,number:3},{name:`STRICT`,number:4}]}]},{name:`ProtoLimitsFeature`,enumType:[{name:`EnforceProtoLimits`,value:[{name:`PROTO_LIMITS_UNKNOWN`,number:0},{name:`LEGACY_NO_EXPLICIT_LIMITS`,number:1},{name:`PROTO_LIMITS2026`,number:2}]}]}],enumType:[{name:`FieldPresence`,value:[{name:`FIELD_PRESENCE_UNKNOWN`,number:0},{name:`EXPLICIT`,number:1},{name:`IMPLICIT`,number:2},{name:`LEGACY_REQUIRED`,number:3}]},{name:`EnumType`,value:[{name:`ENUM_TYPE_UNKNOWN`,number:0},{name:`OPEN`,number:1},{name:`CLOSED`,number:2}]},{name:`RepeatedFieldEncoding`,value:[{name:`REPEATED_FIELD_ENCODING_UNKNOWN`,number:0},{name:`PACKED`,number:1},{name:`EXPANDED`,number:2}]},{name:`Utf8Validation`,value:[{name:`UTF8_VALIDATION_UNKNOWN`,number:0},{name:`VERIFY`,number:2},{name:`NONE`,number:3}]},{name:`MessageEncoding`,value:[{name:`MESSAGE_ENCODING_UNKNOWN`,number:0},{name:`LENGTH_PREFIXED`,number:1},{name:`DELIMITED`,number:2}]},{name:`JsonFormat`,value:[{name:`JSON_FORMAT_UNKNOWN`,number:0},{name:`ALLOW`,number:1},{name:`LEGACY_BEST_EFFORT`,number:2}]},{name:`EnforceNamingStyle`,value:[{name:`ENFORCE_NAMING_STYLE_UNKNOWN`,number:0},{name:`STYLE2024`,number:1},{name:`STYLE_LEGACY`,number:2},{name:`STYLE2026`,number:3}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:`FeatureSetDefaults`,field:[{name:`defaults`,number:1,type:11,label:3,typeName:`.google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault`},{name:`minimum_edition`,number:4,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`maximum_edition`,number:5,type:14,label:1,typeName:`.google.protobuf.Edition`}],nestedType:[{name:`FeatureSetEditionDefault`,field:[{name:`edition`,number:3,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`overridable_features`,number:4,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`fixed_features`,number:5,type:11,label:1,typeName:`.google.protobuf.FeatureSet`}]}]},{name:`SourceCodeInfo`,field:[{name:`location`,number:1,type:11,label:3,typeName:`.google.protobuf.SourceCodeInfo.Location`}],nestedType:[{name:`Location`,field:[{name:`path`,number:1,type:5,label:3,options:{packed:!0}},{name:`span`,number:2,type:5,label:3,options:{packed:!0}},{name:`leading_comments`,number:3,type:9,label:1},{name:`trailing_comments`,number:4,type:9,label:1},{name:`leading_detached_comments`,number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:`GeneratedCodeInfo`,field:[{name:`annotation`,number:1,type:11,label:3,typeName:`.google.protobuf.GeneratedCodeInfo.Annotation`}],nestedType:[{name:`Annotation`,field:[{name:`path`,number:1,type:5,label:3,options:{packed:!0}},{name:`source_file`,number:2,type:9,label:1},{name:`begin`,number:3,type:5,label:1},{name:`end`,number:4,type:5,label:1},{name:`semantic`,number:5,type:14,label:1,typeName:`.google.protobuf.GeneratedCodeInfo.Annotation.Semantic`}],enumType:[{name:`Semantic`,value:[{name:`NONE`,number:0},{name:`SET`,number:1},{name:`ALIAS`,number:2}]}]}]}],enumType:[{name:`Edition`,value:[{name:`EDITION_UNKNOWN`,number:0},{name:`EDITION_LEGACY`,number:900},{name:`EDITION_PROTO2`,number:998},{name:`EDITION_PROTO3`,number:999},{name:`EDITION_2023`,number:1e3},{name:`EDITION_2024`,number:1001},{name:`EDITION_2026`,number:1002},{name:`EDITION_UNSTABLE`,number:9999},{name:`EDITION_1_TEST_ONLY`,number:1},{name:`EDITION_2_TEST_ONLY`,number:2},{name:`EDITION_99997_TEST_ONLY`,number:99997},{name:`EDITION_99998_TEST_ONLY`,number:99998},{name:`EDITION_99999_TEST_ONLY`,number:99999},{name:`EDITION_MAX`,number:0x7fffffff}]},{name:`SymbolVisibility`,value:[{name:`VISIBILITY_UNSET`,number:0},{name:`VISIBILITY_LOCAL`,number:1},{name:`VISIBILITY_EXPORT`,number:2}]}]}),n_=e_(t_,1),r_;{let e=r_||={};e[e.DECLARATION=0]=`DECLARATION`,e[e.UNVERIFIED=1]=`UNVERIFIED`}var i_;{let e=i_||={};e[e.DOUBLE=1]=`DOUBLE`,e[e.FLOAT=2]=`FLOAT`,e[e.INT64=3]=`INT64`,e[e.UINT64=4]=`UINT64`,e[e.INT32=5]=`INT32`,e[e.FIXED64=6]=`FIXED64`,e[e.FIXED32=7]=`FIXED32`,e[e.BOOL=8]=`BOOL`,e[e.STRING=9]=`STRING`,e[e.GROUP=10]=`GROUP`,e[e.MESSAGE=11]=`MESSAGE`,e[e.BYTES=12]=`BYTES`,e[e.UINT32=13]=`UINT32`,e[e.ENUM=14]=`ENUM`,e[e.SFIXED32=15]=`SFIXED32`,e[e.SFIXED64=16]=`SFIXED64`,e[e.SINT32=17]=`SINT32`,e[e.SINT64=18]=`SINT64`}var a_;{let e=a_||={};e[e.OPTIONAL=1]=`OPTIONAL`,e[e.REPEATED=3]=`REPEATED`,e[e.REQUIRED=2]=`REQUIRED`}var o_;{let e=o_||={};e[e.SPEED=1]=`SPEED`,e[e.CODE_SIZE=2]=`CODE_SIZE`,e[e.LITE_RUNTIME=3]=`LITE_RUNTIME`}var s_;{let e=s_||={};e[e.STRING=0]=`STRING`,e[e.CORD=1]=`CORD`,e[e.STRING_PIECE=2]=`STRING_PIECE`}var c_;{let e=c_||={};e[e.JS_NORMAL=0]=`JS_NORMAL`,e[e.JS_STRING=1]=`JS_STRING`,e[e.JS_NUMBER=2]=`JS_NUMBER`}var l_;{let e=l_||={};e[e.RETENTION_UNKNOWN=0]=`RETENTION_UNKNOWN`,e[e.RETENTION_RUNTIME=1]=`RETENTION_RUNTIME`,e[e.RETENTION_SOURCE=2]=`RETENTION_SOURCE`}var u_;{let e=u_||={};e[e.TARGET_TYPE_UNKNOWN=0]=`TARGET_TYPE_UNKNOWN`,e[e.TARGET_TYPE_FILE=1]=`TARGET_TYPE_FILE`,e[e.TARGET_TYPE_EXTENSION_RANGE=2]=`TARGET_TYPE_EXTENSION_RANGE`,e[e.TARGET_TYPE_MESSAGE=3]=`TARGET_TYPE_MESSAGE`,e[e.TARGET_TYPE_FIELD=4]=`TARGET_TYPE_FIELD`,e[e.TARGET_TYPE_ONEOF=5]=`TARGET_TYPE_ONEOF`,e[e.TARGET_TYPE_ENUM=6]=`TARGET_TYPE_ENUM`,e[e.TARGET_TYPE_ENUM_ENTRY=7]=`TARGET_TYPE_ENUM_ENTRY`,e[e.TARGET_TYPE_SERVICE=8]=`TARGET_TYPE_SERVICE`,e[e.TARGET_TYPE_METHOD=9]=`TARGET_TYPE_METHOD`}var d_;{let e=d_||={};e[e.IDEMPOTENCY_UNKNOWN=0]=`IDEMPOTENCY_UNKNOWN`,e[e.NO_SIDE_EFFECTS=1]=`NO_SIDE_EFFECTS`,e[e.IDEMPOTENT=2]=`IDEMPOTENT`}var f_;{let e=f_||={};e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]=`DEFAULT_SYMBOL_VISIBILITY_UNKNOWN`,e[e.EXPORT_ALL=1]=`EXPORT_ALL`,e[e.EXPORT_TOP_LEVEL=2]=`EXPORT_TOP_LEVEL`,e[e.LOCAL_ALL=3]=`LOCAL_ALL`,e[e.STRICT=4]=`STRICT`}var p_;{let e=p_||={};e[e.PROTO_LIMITS_UNKNOWN=0]=`PROTO_LIMITS_UNKNOWN`,e[e.LEGACY_NO_EXPLICIT_LIMITS=1]=`LEGACY_NO_EXPLICIT_LIMITS`,e[e.PROTO_LIMITS2026=2]=`PROTO_LIMITS2026`}var m_;{let e=m_||={};e[e.FIELD_PRESENCE_UNKNOWN=0]=`FIELD_PRESENCE_UNKNOWN`,e[e.EXPLICIT=1]=`EXPLICIT`,e[e.IMPLICIT=2]=`IMPLICIT`,e[e.LEGACY_REQUIRED=3]=`LEGACY_REQUIRED`}var h_;{let e=h_||={};e[e.ENUM_TYPE_UNKNOWN=0]=`ENUM_TYPE_UNKNOWN`,e[e.OPEN=1]=`OPEN`,e[e.CLOSED=2]=`CLOSED`}var g_;{let e=g_||={};e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]=`REPEATED_FIELD_ENCODING_UNKNOWN`,e[e.PACKED=1]=`PACKED`,e[e.EXPANDED=2]=`EXPANDED`}var __;{let e=__||={};e[e.UTF8_VALIDATION_UNKNOWN=0]=`UTF8_VALIDATION_UNKNOWN`,e[e.VERIFY=2]=`VERIFY`,e[e.NONE=3]=`NONE`}var v_;{let e=v_||={};e[e.MESSAGE_ENCODING_UNKNOWN=0]=`MESSAGE_ENCODING_UNKNOWN`,e[e.LENGTH_PREFIXED=1]=`LENGTH_PREFIXED`,e[e.DELIMITED=2]=`DELIMITED`}var y_;{let e=y_||={};e[e.JSON_FORMAT_UNKNOWN=0]=`JSON_FORMAT_UNKNOWN`,e[e.ALLOW=1]=`ALLOW`,e[e.LEGACY_BEST_EFFORT=2]=`LEGACY_BEST_EFFORT`}var b_;{let e=b_||={};e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]=`ENFORCE_NAMING_STYLE_UNKNOWN`,e[e.STYLE2024=1]=`STYLE2024`,e[e.STYLE_LEGACY=2]=`STYLE_LEGACY`,e[e.STYLE2026=3]=`STYLE2026`}var x_;{let e=x_||={};e[e.NONE=0]=`NONE`,e[e.SET=1]=`SET`,e[e.ALIAS=2]=`ALIAS`}var S_;{let e=S_||={};e[e.EDITION_UNKNOWN=0]=`EDITION_UNKNOWN`,e[e.EDITION_LEGACY=900]=`EDITION_LEGACY`,e[e.EDITION_PROTO2=998]=`EDITION_PROTO2`,e[e.EDITION_PROTO3=999]=`EDITION_PROTO3`,e[e.EDITION_2023=1e3]=`EDITION_2023`,e[e.EDITION_2024=1001]=`EDITION_2024`,e[e.EDITION_2026=1002]=`EDITION_2026`,e[e.EDITION_UNSTABLE=9999]=`EDITION_UNSTABLE`,e[e.EDITION_1_TEST_ONLY=1]=`EDITION_1_TEST_ONLY`,e[e.EDITION_2_TEST_ONLY=2]=`EDITION_2_TEST_ONLY`,e[e.EDITION_99997_TEST_ONLY=99997]=`EDITION_99997_TEST_ONLY`,e[e.EDITION_99998_TEST_ONLY=99998]=`EDITION_99998_TEST_ONLY`,e[e.EDITION_99999_TEST_ONLY=99999]=`EDITION_99999_TEST_ONLY`,e[e.EDITION_MAX=0x7fffffff]=`EDITION_MAX`}var C_;{let e=C_||={};e[e.VISIBILITY_UNSET=0]=`VISIBILITY_UNSET`,e[e.VISIBILITY_LOCAL=1]=`VISIBILITY_LOCAL`,e[e.VISIBILITY_EXPORT=2]=`VISIBILITY_EXPORT`}function w_(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function T_(e,t,n){let r=B(e);return e1(e).read(r,new bd(t),w_(n),t.byteLength),r}var E_=new WeakMap;function e1(e){let t=E_.get(e);return t===void 0&&(t=t1(e)),t}function t1(e){let t=String(e),n=new Map,r={read:n1(t,n),readGroup:r1(t,n)};E_.set(e,r);for(let t of e.fields)n.set(t.number,a1(t));return r}function n1(e,t){return(n,r,i,a)=>{if(++i.depth>i.recursionLimit)throw Error(`cannot decode ${e} from binary: maximum recursion depth of ${i.recursionLimit} reached`);let o=r.pos+a,s=n.$unknown??[];for(;r.pos<o;){let[e,a]=r.tag(),o=t.get(e);if(o===void 0){let t=r.skip(a,e,i.recursionLimit-i.depth);i.readUnknownFields&&s.push({no:e,wireType:a,data:t})}else o(n,r,i,a)}s.length>0&&(n.$unknown=s),i.depth--}}function r1(e,t){return(n,r,i,a)=>{if(++i.depth>i.recursionLimit)throw Error(`cannot decode ${e} from binary: maximum recursion depth of ${i.recursionLimit} reached`);let o,s,c=n.$unknown??[];for(;r.pos<r.len&&([o,s]=r.tag(),s!=R.EndGroup);){let e=t.get(o);if(e===void 0){let e=r.skip(s,o,i.recursionLimit-i.depth);i.readUnknownFields&&c.push({no:o,wireType:s,data:e})}else e(n,r,i,s)}if(s!=R.EndGroup||o!==a)throw Error(`invalid end group tag`);c.length>0&&(n.$unknown=c),i.depth--}}function i1(e,t,n,r,i){a1(n)(e[Cu],t,i,r)}function a1(e){switch(e.fieldKind){case`scalar`:return o1(e);case`enum`:return s1(e);case`message`:return c1(e);case`list`:return u1(e);case`map`:return d1(e)}}function o1(e){let t=f1(e.scalar,e.utf8Validation,e.longAsString),n=e.localName;if(e.oneof){let r=e.oneof.localName;return(e,i)=>{e[r]={case:n,value:t(i)}}}return(e,r)=>{e[n]=t(r)}}function s1(e){let t=e.localName,n=e.oneof?.localName;if(e.enum.open)return n===void 0?(e,n)=>{e[t]=n.int32()}:(e,r)=>{e[n]={case:t,value:r.int32()}};let r=e.enum.values,i=e.number;return(e,a,o,s)=>{let c=a.int32();if(r.some(e=>e.number===c))n===void 0?e[t]=c:e[n]={case:t,value:c};else if(o.readUnknownFields){let t=[];gu(c,t);let n=e.$unknown??[];n.push({no:i,wireType:s,data:new Uint8Array(t)}),e.$unknown=n}}}function c1(e){let t=e.localName,{toMessage:n,toLocal:r}=oh(e),i=l1(e);if(e.oneof){let a=e.oneof.localName;return(e,o,s)=>{let c=e[a],l=n(c.case===t?c.value:void 0);i(l,o,s),e[a]={case:t,value:r(l)}}}return(e,a,o)=>{let s=n(e[t]);i(s,a,o),e[t]=r(s)}}function l1(e){let t=e1(e.message);if(e.delimitedEncoding){let n=e.number;return(e,r,i)=>t.readGroup(e,r,i,n)}return(e,n,r)=>t.read(e,n,r,n.uint32())}function u1(e){let t=e.localName;if(e.listKind==`message`){let{toMessage:n,toLocal:r}=oh(e),i=l1(e);return(e,a,o)=>{let s=n(void 0);i(s,a,o),e[t].push(r(s))}}let n=e.listKind==`enum`?L.INT32:e.scalar,r=e.listKind==`scalar`&&e.longAsString,i=f1(n,e.utf8Validation,r),a=n!=L.STRING&&n!=L.BYTES;return(e,n,r,o)=>{let s=e[t];if(o==R.LengthDelimited&&a){let e=n.uint32()+n.pos;for(;n.pos<e;)s.push(i(n))}else s.push(i(n))}}function d1(e){let t=e.localName,n=f1(e.mapKey,e.utf8Validation,!1),r=bu(e.mapKey,!1),i,a;switch(e.mapKind){case`scalar`:{let t=e.scalar,n=f1(t,e.utf8Validation,!1);if(i=e=>n(e),t==L.BYTES)a=()=>new Uint8Array;else{let e=bu(t,!1);a=()=>e}break}case`enum`:{let t=e.enum.values[0].number;i=e=>e.int32(),a=()=>t;break}case`message`:{let{toMessage:t,toLocal:n}=oh(e),r=e1(e.message).read;i=(e,i,a)=>{let o=t(a);return r(o,e,i,e.uint32()),n(o)},a=()=>n(t(void 0))}}return(e,o,s)=>{let c=e[t],l,u,d=o.uint32(),f=o.pos+d;for(;o.pos<f;){let[e,t]=o.tag();switch(e){case 1:l=n(o);break;case 2:u=i(o,s,u);break;default:o.skip(t,e,s.recursionLimit-s.depth)}}l===void 0&&(l=r),u===void 0&&(u=a()),nd(c,l,u)}}function f1(e,t,n){switch(e){case L.STRING:return e=>e.string(t);case L.BOOL:return e=>e.bool();case L.DOUBLE:return e=>e.double();case L.FLOAT:return e=>e.float();case L.INT32:return e=>e.int32();case L.INT64:return n?e=>String(e.int64()):e=>e.int64();case L.UINT64:return n?e=>String(e.uint64()):e=>e.uint64();case L.FIXED64:return n?e=>String(e.fixed64()):e=>e.fixed64();case L.BYTES:return e=>e.bytes();case L.FIXED32:return e=>e.fixed32();case L.SFIXED32:return e=>e.sfixed32();case L.SFIXED64:return n?e=>String(e.sfixed64()):e=>e.sfixed64();case L.SINT64:return n?e=>String(e.sint64()):e=>e.sint64();case L.UINT32:return e=>e.uint32();case L.SINT32:return e=>e.sint32()}}function H(e,t){let n=T_(n_,Sp(e));return n.messageType.forEach(ad),n.dependency=t?.map(e=>e.proto.name)??[],wd(n,e=>t?.find(t=>t.proto.name===e)).getFile(n.name)}function p1(e,t,...n){if(n.length>0)throw Error();return e.services[t]}var m1=H(btoa(`
google/protobuf/duration.protogoogle.protobuf"*
\bDuration
\x07seconds (\r
nanos (B
com.google.protobufB\rDurationProtoPZ1google.golang.org/protobuf/types/known/durationpbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),h1=H(btoa(`
google/protobuf/any.protogoogle.protobuf"&
Any
\btype_url (	\r
value (\fBv
com.google.protobufB\bAnyProtoPZ,google.golang.org/protobuf/types/known/anypb¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),g1=e_(h1,0);function _1(e,t){if(e.typeUrl===``)return;let n=t.kind==`message`?t:t.getMessage(v1(e.typeUrl));if(n&&function(e,t){return e.typeUrl!==``&&(typeof t==`string`?t:t.typeName)===v1(e.typeUrl)}(e,n))return T_(n,e.value)}function v1(e){let t=e.lastIndexOf(`/`),n=t>=0?e.substring(t+1):e;if(!n.length)throw Error(`invalid type url: ${e}`);return n}var y1=H(btoa(`
google/protobuf/struct.protogoogle.protobuf"
Struct3
fields (\v2#.google.protobuf.Struct.FieldsEntryE
\vFieldsEntry\v
key (	%
value (\v2.google.protobuf.Value:8"ê
Value0

null_value (2.google.protobuf.NullValueH\0
\fnumber_value (H\0
\fstring_value (	H\0

bool_value (\bH\0/
\fstruct_value (\v2.google.protobuf.StructH\00

list_value (\v2.google.protobuf.ListValueH\0B
kind"3
	ListValue&
values (\v2.google.protobuf.Value*\x1B
	NullValue

NULL_VALUE\0B
com.google.protobufB\vStructProtoPZ/google.golang.org/protobuf/types/known/structpbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),b1=e_(y1,0),x1=e_(y1,1),S1=e_(y1,2),C1;{let e=C1||={};e[e.NULL_VALUE=0]=`NULL_VALUE`}var U=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.INVALID_ARGUMENT=1]=`INVALID_ARGUMENT`,e[e.TOKEN_MISSING=2]=`TOKEN_MISSING`,e[e.TOKEN_INVALID=3]=`TOKEN_INVALID`,e[e.TOKEN_EXPIRED=4]=`TOKEN_EXPIRED`,e[e.TOKEN_REVOKED=5]=`TOKEN_REVOKED`,e[e.NOT_ALLOWED=6]=`NOT_ALLOWED`,e[e.TRY_AGAIN=7]=`TRY_AGAIN`,e[e.INTERNAL=8]=`INTERNAL`,e[e.RATE_LIMITED=9]=`RATE_LIMITED`,e[e.TOO_MANY_STREAMS=10]=`TOO_MANY_STREAMS`,e[e.PLAYER_NOT_FOUND=11]=`PLAYER_NOT_FOUND`,e[e.REQUEST_ID_REUSED=12]=`REQUEST_ID_REUSED`,e[e.MESSAGE_TOO_LARGE=13]=`MESSAGE_TOO_LARGE`,e[e.EVENT_NOT_PARKED=14]=`EVENT_NOT_PARKED`,e[e.UPGRADE_UNFINISHED=19]=`UPGRADE_UNFINISHED`,e[e.UNKNOWN_CALL=20]=`UNKNOWN_CALL`,e[e.MATCH_NOT_FOUND=100]=`MATCH_NOT_FOUND`,e[e.NOT_YOUR_MATCH=101]=`NOT_YOUR_MATCH`,e[e.MATCH_OVER=102]=`MATCH_OVER`,e[e.NOT_YOUR_TURN=103]=`NOT_YOUR_TURN`,e[e.STALE_PROMPT=104]=`STALE_PROMPT`,e[e.ILLEGAL_LAND=105]=`ILLEGAL_LAND`,e[e.ILLEGAL_MOVE=106]=`ILLEGAL_MOVE`,e[e.ALREADY_MOVED=107]=`ALREADY_MOVED`,e[e.TOO_LATE=108]=`TOO_LATE`,e[e.HINT_UNAVAILABLE=109]=`HINT_UNAVAILABLE`,e[e.SEAT_OUT=110]=`SEAT_OUT`,e[e.MATCH_LIVE=111]=`MATCH_LIVE`,e[e.LOG_DAMAGED=112]=`LOG_DAMAGED`,e[e.PROMPT_NOT_FOUND=150]=`PROMPT_NOT_FOUND`,e[e.TOO_MANY_DISPUTES=151]=`TOO_MANY_DISPUTES`,e[e.CASE_NOT_FOUND=152]=`CASE_NOT_FOUND`,e[e.CASE_SETTLED=153]=`CASE_SETTLED`,e[e.PREVIEW_NOT_FOUND=154]=`PREVIEW_NOT_FOUND`,e[e.NO_RESULT=155]=`NO_RESULT`,e[e.SESSION_ENDED=200]=`SESSION_ENDED`,e[e.BANNED=201]=`BANNED`,e[e.WRONG_CREDENTIALS=202]=`WRONG_CREDENTIALS`,e[e.WRONG_PASSWORD=203]=`WRONG_PASSWORD`,e[e.TOO_MANY_ATTEMPTS=204]=`TOO_MANY_ATTEMPTS`,e[e.CODE_INVALID=205]=`CODE_INVALID`,e[e.NAME_INVALID=206]=`NAME_INVALID`,e[e.NAME_NOT_ALLOWED=207]=`NAME_NOT_ALLOWED`,e[e.PASSWORD_TOO_WEAK=208]=`PASSWORD_TOO_WEAK`,e[e.EMAIL_TAKEN=209]=`EMAIL_TAKEN`,e[e.NO_EMAIL=210]=`NO_EMAIL`,e[e.MAIL_NOT_SET_UP=211]=`MAIL_NOT_SET_UP`,e[e.UNKNOWN_PROVIDER=212]=`UNKNOWN_PROVIDER`,e[e.IDENTITY_INVALID=213]=`IDENTITY_INVALID`,e[e.IDENTITY_TAKEN=214]=`IDENTITY_TAKEN`,e[e.LAST_CREDENTIAL=215]=`LAST_CREDENTIAL`,e[e.PLAYER_BLOCKED=216]=`PLAYER_BLOCKED`,e[e.TOO_MANY_FRIENDS=217]=`TOO_MANY_FRIENDS`,e[e.TOO_MANY_BLOCKS=218]=`TOO_MANY_BLOCKS`,e[e.STAFF_NOT_FOUND=219]=`STAFF_NOT_FOUND`,e[e.LAST_ADMINISTRATOR=220]=`LAST_ADMINISTRATOR`,e[e.PLAYER_REPORT_NOT_FOUND=221]=`PLAYER_REPORT_NOT_FOUND`,e[e.PLAYER_REPORT_CLOSED=222]=`PLAYER_REPORT_CLOSED`,e[e.ALREADY_SEATED=300]=`ALREADY_SEATED`,e[e.MAINTENANCE=301]=`MAINTENANCE`,e[e.COOLING_DOWN=302]=`COOLING_DOWN`,e[e.ROOM_NOT_FOUND=303]=`ROOM_NOT_FOUND`,e[e.ROOM_FULL=304]=`ROOM_FULL`,e[e.ROOM_NOT_FULL=305]=`ROOM_NOT_FULL`,e[e.NOT_IN_ROOM=306]=`NOT_IN_ROOM`,e[e.NOT_HOST=307]=`NOT_HOST`,e[e.NOT_WELCOME=308]=`NOT_WELCOME`,e[e.SEAT_TAKEN=309]=`SEAT_TAKEN`,e[e.SEATING_CHANGED=310]=`SEATING_CHANGED`,e[e.NOT_A_FRIEND=311]=`NOT_A_FRIEND`,e[e.NO_REMATCH=312]=`NO_REMATCH`,e[e.INVITATION_DECLINED=313]=`INVITATION_DECLINED`,e[e.TOO_MANY_INVITATIONS=314]=`TOO_MANY_INVITATIONS`,e[e.CHOICE_NOT_OFFERED=315]=`CHOICE_NOT_OFFERED`,e[e.CHOICES_NOT_SEEN=316]=`CHOICES_NOT_SEEN`,e[e.BANK_TOO_SMALL=400]=`BANK_TOO_SMALL`,e[e.QUESTION_NOT_FOUND=401]=`QUESTION_NOT_FOUND`,e[e.QUESTION_NOT_ASKED=402]=`QUESTION_NOT_ASKED`,e[e.DUPLICATE_QUESTION=403]=`DUPLICATE_QUESTION`,e[e.QUESTION_CHANGED=404]=`QUESTION_CHANGED`,e[e.IMPORT_NOT_FOUND=405]=`IMPORT_NOT_FOUND`,e[e.NO_LIVES=500]=`NO_LIVES`,e[e.ITEM_NOT_FOUND=501]=`ITEM_NOT_FOUND`,e[e.PRICE_CHANGED=502]=`PRICE_CHANGED`,e[e.NOT_ENOUGH_COINS=503]=`NOT_ENOUGH_COINS`,e[e.ALREADY_OWNED=504]=`ALREADY_OWNED`,e[e.LIVES_FULL=505]=`LIVES_FULL`,e[e.STOCK_AT_LIMIT=506]=`STOCK_AT_LIMIT`,e[e.CASTLE_NOT_OWNED=507]=`CASTLE_NOT_OWNED`,e[e.CHEST_ALREADY_OPENED=508]=`CHEST_ALREADY_OPENED`,e}({}),w1=H(btoa(`
!quizkeep/api/game/v1/prompt.protoquizkeep.api.game.v1"P
\bQuestion
\vquestion_id (	
\bcategory (	\f
text (	
\x07options (	"
Prompt

id (.
kind (2 .quizkeep.api.game.v1.PromptKind\r
seats (
\fopened_at_ms (
\vdeadline_ms (\r
lands (

may_repair\x07 (\b)
hints\b (2.quizkeep.api.game.v1.Hint*
stake	 (2\x1B.quizkeep.api.game.v1.Stake0
\bquestion
 (\v2.quizkeep.api.game.v1.Question\f
card\v (
\btimer_ms\f (4
\vhint_offers\r (\v2.quizkeep.api.game.v1.HintOffer"D
	HintOffer\f
seat ()
hints (2.quizkeep.api.game.v1.Hint"ÿ
Move
	prompt_id (
land (H\03
repair (\v2!.quizkeep.api.game.v1.Move.RepairH\0
option (H\0
number (H\0*
hint (2.quizkeep.api.game.v1.HintH\03
resign\x07 (\v2!.quizkeep.api.game.v1.Move.ResignH\0\b
Repair\b
ResignB
kind*¸

PromptKind\x1B
PROMPT_KIND_UNSPECIFIED\0
PROMPT_KIND_CASTLE
PROMPT_KIND_PICK
PROMPT_KIND_MARK
PROMPT_KIND_WAR_TURN
PROMPT_KIND_CHOICE
PROMPT_KIND_NUMERIC*
Stake
STAKE_UNSPECIFIED\0

STAKE_DRAW
\vSTAKE_PICKS
\vSTAKE_MARKS

STAKE_DUEL
STAKE_TIE_BREAK
\fSTAKE_REPAIR
STAKE_FINAL_TIE\x07*E
Hint
HINT_UNSPECIFIED\0
HINT_FIFTY_FIFTY
\rHINT_AUDIENCEBI
com.quizkeep.api.game.v1B\vPromptProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`)),T1=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.CASTLE=1]=`CASTLE`,e[e.PICK=2]=`PICK`,e[e.MARK=3]=`MARK`,e[e.WAR_TURN=4]=`WAR_TURN`,e[e.CHOICE=5]=`CHOICE`,e[e.NUMERIC=6]=`NUMERIC`,e}({}),E1=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.DRAW=1]=`DRAW`,e[e.PICKS=2]=`PICKS`,e[e.MARKS=3]=`MARKS`,e[e.DUEL=4]=`DUEL`,e[e.TIE_BREAK=5]=`TIE_BREAK`,e[e.REPAIR=6]=`REPAIR`,e[e.FINAL_TIE=7]=`FINAL_TIE`,e}({}),e0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.FIFTY_FIFTY=1]=`FIFTY_FIFTY`,e[e.AUDIENCE=2]=`AUDIENCE`,e}({}),t0=H(btoa(`
quizkeep/api/game/v1/deck.protoquizkeep.api.game.v1"(
\x07Wording\f
text (	
\x07options (	"è
Card
\vquestion_id (	
\x07version (
\bcategory (	4

difficulty (2 .quizkeep.api.game.v1.Difficulty:
\bwordings (\v2(.quizkeep.api.game.v1.Card.WordingsEntry
\fright_option (H\0
\fright_number\x07 (H\0
\fbank_options\b (
audience_percents	 (N
\rWordingsEntry\v
key (	,
value (\v2.quizkeep.api.game.v1.Wording:8B
key"_
Deck*
choice (\v2.quizkeep.api.game.v1.Card+
\x07numeric (\v2.quizkeep.api.game.v1.Card*i

Difficulty
DIFFICULTY_UNSPECIFIED\0
DIFFICULTY_EASY
DIFFICULTY_MEDIUM
DIFFICULTY_HARDBG
com.quizkeep.api.game.v1B	DeckProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`)),n0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.EASY=1]=`EASY`,e[e.MEDIUM=2]=`MEDIUM`,e[e.HARD=3]=`HARD`,e}({}),r0=H(btoa(`
 quizkeep/api/game/v1/setup.protoquizkeep.api.game.v1"o
\vRoomChoices
map_id (	(
pace (2.quizkeep.api.game.v1.Pace

war_rounds (

categories (	"q
Seat
	player_id (	1
	bot_level (2.quizkeep.api.game.v1.BotLevel
\blanguage (	
	castle_id (	"º
Land

id (4
names (\v2%.quizkeep.api.game.v1.Land.NamesEntry\f
path (	
\x07label_x (
\x07label_y (

neighbours (,

NamesEntry\v
key (	\r
value (	:8"'
\bCrossing\r
lands (\f
path (	"ù
\x07GameMap

id (	7
names (\v2(.quizkeep.api.game.v1.GameMap.NamesEntry\r
width (
height ()
lands (\v2.quizkeep.api.game.v1.Land1
	crossings (\v2.quizkeep.api.game.v1.Crossing,

NamesEntry\v
key (	\r
value (	:8"
Setup
\bmatch_id (	
\rrules_version ((
mode (2.quizkeep.api.game.v1.Mode,
origin (2.quizkeep.api.game.v1.Origin)
seats (\v2.quizkeep.api.game.v1.Seat0
\bsettings (\v2.quizkeep.api.game.v1.Settings*
map\x07 (\v2.quizkeep.api.game.v1.GameMap
	seed_hash\b (\f\f
seed	 (\f(
deck
 (\v2.quizkeep.api.game.v1.Deck2
\x07choices\v (\v2!.quizkeep.api.game.v1.RoomChoices*c
Mode
MODE_UNSPECIFIED\0

MODE_SHORT\r
	MODE_LONG
MODE_ONE_ON_ONE
\rMODE_CAMPAIGN*p
Origin
ORIGIN_UNSPECIFIED\0
\fORIGIN_QUEUE
\vORIGIN_ROOM
ORIGIN_PRACTICE
ORIGIN_CUSTOM_ROOM*:
Pace
PACE_UNSPECIFIED\0\r
	PACE_SLOW\r
	PACE_FAST*c
\bBotLevel
BOT_LEVEL_UNSPECIFIED\0
BOT_LEVEL_EASY
BOT_LEVEL_MEDIUM
BOT_LEVEL_HARDBH
com.quizkeep.api.game.v1B
SetupProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`),[t0,H(btoa(`
#quizkeep/api/game/v1/settings.protoquizkeep.api.game.v1"
\bSettings,
timers (\v2.quizkeep.api.game.v1.Timers
\rcastle_towers (
\fcastle_worth (8
\bstandard (\v2&.quizkeep.api.game.v1.StandardSettings8
short (\v2).quizkeep.api.game.v1.ThreePlayerSettings7
long (\v2).quizkeep.api.game.v1.ThreePlayerSettings:

one_on_one\x07 (\v2&.quizkeep.api.game.v1.OneOnOneSettings8
\bcampaign\b (\v2&.quizkeep.api.game.v1.CampaignSettings"¦
StandardSettings

land_price (

price_rise (
	price_cap (
\vtower_bonus (
\x07repairs (
fifty_fifty_hints (
audience_hints\x07 ("f
ThreePlayerSettings

best_picks (
\fsecond_picks (
	few_lands (

war_rounds ("k
OneOnOneSettings
expansion_rounds (
\fwinner_picks (
\vloser_picks (

war_rounds ("
CampaignSettings
conquest_rounds (
conquest_needs_lands (

war_rounds (
marked_land_worth (
free_land_worth (
taken_land_worth (
\rdefence_bonus\x07 (
tie_first_points\b (
tie_second_points	 ( 
both_wrong_is_no_defence
 (\b"
Timers
	choice_ms (

numeric_ms (
\x07pick_ms (
\vwar_turn_ms (
	result_ms (
\bstart_ms (

absence_ms\x07 (
outage_window_ms\b (
outage_grace_ms	 (

abandon_ms
 (

lag_cap_ms\v (
connection_outages\f (BK
com.quizkeep.api.game.v1B\rSettingsProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`))]),i0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.SHORT=1]=`SHORT`,e[e.LONG=2]=`LONG`,e[e.ONE_ON_ONE=3]=`ONE_ON_ONE`,e[e.CAMPAIGN=4]=`CAMPAIGN`,e}({}),a0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.QUEUE=1]=`QUEUE`,e[e.ROOM=2]=`ROOM`,e[e.PRACTICE=3]=`PRACTICE`,e[e.CUSTOM_ROOM=4]=`CUSTOM_ROOM`,e}({}),o0=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.SLOW=1]=`SLOW`,e[e.FAST=2]=`FAST`,e}({}),s0=H(btoa(`
google/api/annotations.proto
google.api:K
http.google.protobuf.MethodOptions°Ê¼" (\v2.google.api.HttpRuleRhttpBn
com.google.apiBAnnotationsProtoPZAgoogle.golang.org/genproto/googleapis/api/annotations;annotations¢GAPIbproto3`),[H(btoa(`
google/api/http.proto
google.api"T
Http#
rules (\v2.google.api.HttpRule'
fully_decode_reserved_expansion (\b"
\bHttpRule
\bselector (	\r
get (	H\0\r
put (	H\0
post (	H\0
delete (	H\0
patch (	H\0/
custom\b (\v2.google.api.CustomHttpPatternH\0\f
body\x07 (	
\rresponse_body\f (	1
additional_bindings\v (\v2.google.api.HttpRuleB	
\x07pattern"/
CustomHttpPattern\f
kind (	\f
path (	Bg
com.google.apiB	HttpProtoPZAgoogle.golang.org/genproto/googleapis/api/annotations;annotations¢GAPIbproto3`)),t_]),c0=H(btoa(`
#quizkeep/api/common/v1/access.protoquizkeep.api.common.v1*
Role
ROLE_UNSPECIFIED\0
\vROLE_ANYONE
\vROLE_PLAYER
\fROLE_SUPPORT
\vROLE_EDITOR
\rROLE_OPERATOR
ROLE_ADMINISTRATOR
\fROLE_SERVICE\x07:T
allow.google.protobuf.MethodOptions¸ (2.quizkeep.api.common.v1.RoleRallow:4
cost.google.protobuf.MethodOptionsÂ (Rcost:8
socket.google.protobuf.MethodOptionsÌ (	RsocketBO
com.quizkeep.api.common.v1B\vAccessProtoPªQuizkeep.Api.Common.V1º\bQKCommonbproto3`),[t_]),W=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.ANYONE=1]=`ANYONE`,e[e.PLAYER=2]=`PLAYER`,e[e.SUPPORT=3]=`SUPPORT`,e[e.EDITOR=4]=`EDITOR`,e[e.OPERATOR=5]=`OPERATOR`,e[e.ADMINISTRATOR=6]=`ADMINISTRATOR`,e[e.SERVICE=7]=`SERVICE`,e}({}),l0=function(e,t,...n){if(n.length==0)return e.extensions[t];let r=n.pop();return n.reduce((e,t)=>e.nestedMessages[t],e.messages[t]).nestedExtensions[r]}(c0,0);function u0(e,t,n){h0(t,e);let r=p0(e.$unknown,t),[i,a,o]=m0(t),s=w_(n);for(let e of r)i1(i,new bd(e.data),a,e.wireType,s);return o()}function d0(e,t,n){h0(t,e);let r=(e.$unknown??[]).filter(e=>e.no!==t.number),[i,a]=m0(t,n),o=new pd;(function(e,t,n,r){vh(r)(e,t,n[Cu])})(o,{writeUnknownFields:!0},i,a);let s=new bd(o.finish());for(;s.pos<s.len;){let[e,t]=s.tag(),n=s.skip(t,e);r.push({no:e,wireType:t,data:n})}e.$unknown=r}function f0(e,t){let n=e.proto.options;if(!n){let[,,e]=m0(t);return e()}return u0(n,t)}function p0(e,t){if(e===void 0)return[];if(t.fieldKind===`enum`||t.fieldKind===`scalar`){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(e=>e.no===t.number)}function m0(e,t){let n=e.typeName,r=Object.assign(Object.assign({},e),{kind:`field`,parent:e.extendee,localName:n}),i=Object.assign(Object.assign({},e.extendee),{fields:[r],members:[r],oneofs:[]}),a=B(i,t===void 0?void 0:{[n]:t});return[dg(i,a),r,()=>{let t=a[n];if(t===void 0){let t=e.message;return fm(t)?bu(t.fields[0].scalar,t.fields[0].longAsString):B(t)}return t}]}function h0(e,t){if(e.extendee.typeName!=t.$typeName)throw Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}var g0=Date.parse(`0001-01-01T00:00:00Z`),_0=Date.parse(`9999-12-31T23:59:59Z`),v0=3,y0=2,b0={alwaysEmitImplicit:!1,enumAsInteger:!1,useProtoFieldName:!1};function x0(e,t,n){let r=function(e,t,n){return C0(e)(n?Object.assign(Object.assign({},b0),n):b0,t)}(e,t,n);return JSON.stringify(r,null,n?.prettySpaces??0)}var S0=new WeakMap;function C0(e){let t=S0.get(e);return t===void 0&&(t=w0(e)),t}function w0(e){let t=e.typeName,n=E0(e);if(n!==void 0){let r=e.fields[0],i=(e,i)=>{if(i.$typeName!==t&&r!==void 0)throw new z(r,`cannot use ${r} with message ${i.$typeName}`,`ForeignFieldError`);return n(e,i)};return S0.set(e,i),i}let r=e.fields.concat().sort((e,t)=>e.number-t.number),i=r[0],a=[],o=(n,r)=>{if(r.$typeName!==t&&i!==void 0)throw new z(i,`cannot use ${i} with message ${r.$typeName}`,`ForeignFieldError`);let o={};for(let e=0;e<a.length;e++)a[e](n,r,o);return n.registry&&pv(o,n,n.registry,r,e),o};S0.set(e,o);for(let e of r){let t=ev(e);a.push(e.jsonName===`__proto__`||e.name===`__proto__`?T0(t):t)}return o}function T0(e){return(t,n,r)=>{let i=Object.create(null);e(t,n,i);for(let e of Object.keys(i))nd(r,e,i[e])}}function E0(e){if(e.typeName.startsWith(`google.protobuf.`))switch(e.typeName){case`google.protobuf.Any`:return(e,t)=>mv(t,e);case`google.protobuf.Timestamp`:return(e,t)=>bv(t);case`google.protobuf.Duration`:return(e,t)=>hv(t);case`google.protobuf.FieldMask`:return(e,t)=>gv(t);case`google.protobuf.Struct`:return(e,t)=>_v(t);case`google.protobuf.Value`:return(e,t)=>vv(t);case`google.protobuf.ListValue`:return(e,t)=>yv(t);default:if(fm(e)){let t=e.fields[0],n=t.localName,r=bu(t.scalar,!1),i=dv(t);return(e,t)=>{let a=t[n];return i(e,a===void 0?r:a)}}}}function ev(e){switch(e.fieldKind){case`scalar`:case`enum`:case`message`:return tv(e);case`list`:case`map`:{let t=e.fieldKind==`list`?av(e):sv(e),n=e.name,r=e.jsonName,i=e.localName;return(e,a,o)=>{let s=t(e,a[i]);s!==void 0&&(o[e.useProtoFieldName?n:r]=s)}}}}function tv(e){let t=rv(e),n=e.name,r=e.jsonName,i=e.localName;if(e.oneof){let a=e.oneof.localName;return(e,o,s)=>{let c=o[a];c.case===i&&(s[e.useProtoFieldName?n:r]=t(e,c.value))}}if(e.presence!=y0){let a=e.presence==v0?`cannot encode ${e} to JSON: required field not set`:void 0;return(e,o,s)=>{let c=o[i];if(c!==void 0&&Object.prototype.hasOwnProperty.call(o,i))s[e.useProtoFieldName?n:r]=t(e,c);else if(a!==void 0)throw Error(a)}}if(e.fieldKind==`enum`){let a=e.enum.values[0].number;return(e,o,s)=>{let c=o[i];(c!==a||e.alwaysEmitImplicit)&&(s[e.useProtoFieldName?n:r]=t(e,c))}}switch(e.scalar){case L.BOOL:return(e,a,o)=>{let s=a[i];(s!==!1||e.alwaysEmitImplicit)&&(o[e.useProtoFieldName?n:r]=t(e,s))};case L.STRING:return(e,a,o)=>{let s=a[i];(s!==``||e.alwaysEmitImplicit)&&(o[e.useProtoFieldName?n:r]=t(e,s))};case L.BYTES:return(e,a,o)=>{let s=a[i];(!(s instanceof Uint8Array)||s.byteLength>0||e.alwaysEmitImplicit)&&(o[e.useProtoFieldName?n:r]=t(e,s))};case L.DOUBLE:case L.FLOAT:return(e,a,o)=>{let s=a[i];(!Object.is(s,0)||e.alwaysEmitImplicit)&&(o[e.useProtoFieldName?n:r]=t(e,s))};default:return(e,a,o)=>{let s=a[i];(s!=0||e.alwaysEmitImplicit)&&(o[e.useProtoFieldName?n:r]=t(e,s))}}}function nv(e){switch(e.fieldKind){case`scalar`:case`enum`:case`message`:return rv(e);case`list`:return av(e);case`map`:return sv(e)}}function rv(e){switch(e.fieldKind){case`scalar`:return dv(e);case`enum`:return lv(e);case`message`:return iv(e)}}function iv(e){let{toMessage:t}=oh(e),n=C0(e.message);return(e,r)=>n(e,t(r))}function av(e){let t=ov(e);return(e,n)=>{let r=n;if(r.length==0&&!e.alwaysEmitImplicit)return;let i=[];for(let n=0;n<r.length;n++)i.push(t(e,r[n]));return i}}function ov(e){switch(e.listKind){case`scalar`:return dv(e);case`enum`:return lv(e);case`message`:return iv(e)}}function sv(e){let t=cv(e);return(e,n)=>{let r=n,i=Object.keys(r);if(i.length==0&&!e.alwaysEmitImplicit)return;let a={};for(let n=0;n<i.length;n++){let o=i[n];nd(a,o,t(e,r[o]))}return a}}function cv(e){switch(e.mapKind){case`scalar`:return dv(e);case`enum`:return lv(e);case`message`:return iv(e)}}function lv(e){let t=e.enum;return t.typeName==`google.protobuf.NullValue`?(e,n)=>{if(typeof n!=`number`)throw uv(t,n);return null}:(e,n)=>{if(typeof n!=`number`)throw uv(t,n);return e.enumAsInteger?n:t.value[n]?.jsonName??n}}function uv(e,t){return Error(`cannot encode ${e} to JSON: expected number, got ${V(t)}`)}function dv(e){switch(e.scalar){case L.INT32:case L.SFIXED32:case L.SINT32:case L.FIXED32:case L.UINT32:return(t,n)=>{if(typeof n!=`number`)throw fv(e,n);return n};case L.FLOAT:case L.DOUBLE:return(t,n)=>{if(typeof n!=`number`)throw fv(e,n);return Number.isNaN(n)?`NaN`:n===1/0?`Infinity`:n===-1/0?`-Infinity`:n};case L.STRING:return(t,n)=>{if(typeof n!=`string`)throw fv(e,n);return n};case L.BOOL:return(t,n)=>{if(typeof n!=`boolean`)throw fv(e,n);return n};case L.UINT64:case L.FIXED64:case L.INT64:case L.SFIXED64:case L.SINT64:return(t,n)=>{if(typeof n==`bigint`||typeof n==`string`||typeof n==`number`&&Number.isInteger(n))return n.toString();throw fv(e,n)};case L.BYTES:return(t,n)=>{if(n instanceof Uint8Array)return Ep(n);throw fv(e,n)}}}function fv(e,t){return Error(`cannot encode ${e} to JSON: ${tg(e,t)?.message}`)}function pv(e,t,n,r,i){let a=r.$unknown;if(a===void 0)return;let o=new Set;for(let s=0;s<a.length;s++){let{no:c}=a[s];if(!o.has(c)){o.add(c);let a=n.getExtensionFor(i,c);if(!a)continue;let[s,l]=m0(a,u0(r,a)),u=s[Cu],d=nv(l)(t,u[l.localName]);d!==void 0&&(e[a.jsonName]=d)}}}function mv(e,t){if(e.typeUrl===``)return{};let{registry:n}=t,r,i;if(n&&(r=_1(e,n))&&(i=n.getMessage(r.$typeName)),!i||!r)throw Error(`cannot encode message ${e.$typeName} to JSON: "${e.typeUrl}" is not in the type registry`);let a=pm(i)?{value:C0(i)(t,r)}:C0(i)(t,r);return a[`@type`]=e.typeUrl,a}function hv(e){let t=Number(e.seconds),n=e.nanos;if(t>315576e6||t<-315576e6)throw Error(`cannot encode message ${e.$typeName} to JSON: value out of range`);if(t>0&&n<0||t<0&&n>0)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos sign must match seconds sign`);let r=e.seconds.toString();if(n!==0){let e=Math.abs(n).toString();e=`0`.repeat(9-e.length)+e,e.substring(3)===`000000`?e=e.substring(0,3):e.substring(6)===`000`&&(e=e.substring(0,6)),r+=`.`+e,n<0&&t==0&&(r=`-`+r)}return r+`s`}function gv(e){return e.paths.map(t=>{if(au(iu(t))!==t)throw Error(`cannot encode message ${e.$typeName} to JSON: lowerCamelCase of path name "${t}" is irreversible`);return iu(t)}).join(`,`)}function _v(e){let t={},n=Object.keys(e.fields);for(let r=0;r<n.length;r++){let i=n[r];nd(t,i,vv(e.fields[i]))}return t}function vv(e){switch(e.kind.case){case`nullValue`:return null;case`numberValue`:if(!Number.isFinite(e.kind.value))throw Error(`${e.$typeName} cannot be NaN or Infinity`);return e.kind.value;case`boolValue`:case`stringValue`:return e.kind.value;case`structValue`:return _v(e.kind.value);case`listValue`:return yv(e.kind.value);default:throw Error(`${e.$typeName} must have a value`)}}function yv(e){return e.values.map(vv)}function bv(e){let t=Number(e.seconds)*1e3;if(t<g0||t>_0)throw Error(`cannot encode message ${e.$typeName} to JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);if(e.nanos<0)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be negative`);if(e.nanos>999999999)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be greater than 999999999`);let n=`Z`;if(e.nanos>0){let t=(e.nanos+1e9).toString().substring(1);n=t.substring(3)===`000000`?`.`+t.substring(0,3)+`Z`:t.substring(6)===`000`?`.`+t.substring(0,6)+`Z`:`.`+t+`Z`}return new Date(t).toISOString().replace(`.000Z`,n)}var xv=2;function Sv(e){return Object.assign(Object.assign({ignoreUnknownFields:!1,recursionLimit:100},e),{depth:0})}function Cv(e,t,n){return function(e,t,n){let r=B(e);return function(e,t,n,r){try{Tv(e)(t,n,Sv(r))}catch(e){throw om(e)?Error(`cannot decode ${e.field()} from JSON: ${e.message}`,{cause:e}):e}}(e,r,t,n),r}(e,_y(t,e.typeName),n)}var wv=new WeakMap;function Tv(e){let t=wv.get(e);return t===void 0&&(t=Ev(e)),t}function Ev(e){let t=String(e),n=ey(e);if(n!==void 0){let r=(e,r,i)=>{if(++i.depth>i.recursionLimit)throw Error(`cannot decode ${t} from JSON: maximum recursion depth of ${i.recursionLimit} reached`);n(e,r,i),i.depth--};return wv.set(e,r),r}let r=e.typeName,i=new Map,a=(e,n,a)=>{if(++a.depth>a.recursionLimit)throw Error(`cannot decode ${t} from JSON: maximum recursion depth of ${a.recursionLimit} reached`);if(n==null||Array.isArray(n)||typeof n!=`object`)throw Error(`cannot decode ${t} from JSON: ${V(n)}`);let o=new Map,s=new Set,c=Object.keys(n);for(let l=0;l<c.length;l++){let u=c[l],d=n[u],f=i.get(u);if(f!==void 0){let t=f.field;if(s.has(t))throw new z(t,`set multiple times`);if(s.add(t),f.oneofScalarNullSkip&&d===null)continue;if(f.oneof){let e=o.get(f.oneof);if(e!==void 0)throw new z(f.oneof,`oneof set multiple times by ${e.name} and ${t.name}`);o.set(f.oneof,t)}f.read(e,d,a)}else{let n=u.startsWith(`[`)&&u.endsWith(`]`)?a.registry?.getExtension(u.substring(1,u.length-1)):void 0;if(n?.extendee.typeName==r){let[t,r,i]=m0(n);ty(r)(t[Cu],d,a),d0(e,n,i())}if(n===void 0&&!a.ignoreUnknownFields)throw Error(`cannot decode ${t} from JSON: key "${u}" is unknown`)}}a.depth--};wv.set(e,a);for(let t of e.fields){let e={read:ty(t),field:t,oneof:t.oneof,oneofScalarNullSkip:t.oneof!==void 0&&t.fieldKind==`scalar`};i.set(t.name,e).set(t.jsonName,e)}return a}function ey(e){if(e.typeName.startsWith(`google.protobuf.`))switch(e.typeName){case`google.protobuf.Any`:return(e,t,n)=>yy(e,t,n);case`google.protobuf.Timestamp`:return(e,t)=>by(e,t);case`google.protobuf.Duration`:return(e,t)=>xy(e,t);case`google.protobuf.FieldMask`:return(e,t)=>Sy(e,t);case`google.protobuf.Struct`:return(e,t,n)=>Cy(e,t,n);case`google.protobuf.Value`:return(e,t,n)=>wy(e,t,n);case`google.protobuf.ListValue`:return(e,t,n)=>Ty(e,t,n);default:if(fm(e)){let t=e.fields[0],n=t.localName,r=t.scalar,i=t.longAsString,a=fy(t);return(e,t)=>{t===null?e[n]=bu(r,i):e[n]=a(t)}}}}function ty(e){switch(e.fieldKind){case`scalar`:return ny(e);case`enum`:return iy(e);case`message`:return ay(e);case`list`:return oy(e);case`map`:return cy(e)}}function ny(e){let t=fy(e),n=e.localName;if(e.oneof){let r=e.oneof.localName;return(e,i)=>{e[r]={case:n,value:t(i)}}}let r=ry(e);return(e,i)=>{i===null?r(e):e[n]=t(i)}}function ry(e){let t=e.localName;if(e.presence!=xv)return e=>{delete e[t]};if(e.fieldKind==`enum`){let n=e.enum.values[0].number;return e=>{e[t]=n}}let n=e.scalar,r=e.longAsString;return e=>{e[t]=bu(n,r)}}function iy(e){let t=uy(e.enum),n=dy(e.enum),r=e.localName,i=e.enum.typeName!=`google.protobuf.NullValue`;if(e.oneof){let a=e.oneof.localName;return(o,s,c)=>{if(s===null&&i){o[a].case===r&&(o[a]={case:void 0});return}let l=t(s,c.ignoreUnknownFields);if(l===ly)return;let u=n(l);if(u!==!0)throw new z(e,og(e,l,u));o[a]={case:r,value:l}}}let a=ry(e);return(o,s,c)=>{if(s===null&&i){a(o);return}let l=t(s,c.ignoreUnknownFields);if(l===ly)return;let u=n(l);if(u!==!0)throw new z(e,og(e,l,u));o[r]=l}}function ay(e){let t=e.localName,{toMessage:n,toLocal:r}=oh(e),i=Tv(e.message),a=e.message.typeName!=`google.protobuf.Value`;if(e.oneof){let o=e.oneof.localName;return(e,s,c)=>{let l=e[o];if(s===null&&a){l.case===t&&(e[o]={case:void 0});return}let u=n(l.case===t?l.value:void 0);i(u,s,c),e[o]={case:t,value:r(u)}}}return(e,o,s)=>{if(o===null&&a){delete e[t];return}let c=n(e[t]);i(c,o,s),e[t]=r(c)}}function oy(e){let t=e.localName,n=sy(e);return(r,i,a)=>{if(i===null)return;if(!Array.isArray(i))throw new z(e,`expected Array, got `+V(i));let o=r[t];for(let e=0;e<i.length;e++){let t=n(i[e],a,o.length);t!==ly&&o.push(t)}}}function sy(e){switch(e.listKind){case`scalar`:{let t=py(e),n=ag(e.scalar),r=my(e);return(i,a,o)=>{if(i===null)throw new z(e,`list item must not be null`);let s=t(i),c=n(s);if(c!==!0)throw new z(e,`list item #${o+1}: ${og(e,s,c)}`);return r(s)}}case`enum`:{let t=uy(e.enum),n=dy(e.enum),r=e.enum.typeName!=`google.protobuf.NullValue`;return(i,a,o)=>{if(i===null&&r)throw new z(e,`list item must not be null`);let s=t(i,a.ignoreUnknownFields);if(s===ly)return s;let c=n(s);if(c!==!0)throw new z(e,`list item #${o+1}: ${og(e,s,c)}`);return s}}case`message`:{let{toMessage:t,toLocal:n}=oh(e),r=Tv(e.message),i=e.message.typeName!=`google.protobuf.Value`;return(a,o)=>{if(a===null&&i)throw new z(e,`list item must not be null`);let s=t(void 0);return r(s,a,o),n(s)}}}}function cy(e){let t=e.localName,n=e.mapKey,r=hy(n),i=ag(n),a,o,s=e=>e,c=!0;switch(e.mapKind){case`scalar`:a=py(e),o=ag(e.scalar),s=my(e);break;case`enum`:{let t=uy(e.enum);a=(e,n)=>t(e,n.ignoreUnknownFields),o=dy(e.enum),c=e.enum.typeName!=`google.protobuf.NullValue`;break}case`message`:{let{toMessage:t,toLocal:n}=oh(e),r=Tv(e.message);c=e.message.typeName!=`google.protobuf.Value`,a=(e,i)=>{let a=t(void 0);return r(a,e,i),n(a)}}}return(l,u,d)=>{if(u===null)return;if(typeof u!=`object`||Array.isArray(u))throw new z(e,`expected object, got `+V(u));let f=l[t],p=new Set,m=Object.keys(u);for(let t=0;t<m.length;t++){let l=m[t],h=u[l],g=r(l);if(p.has(g))throw new z(e,`duplicate map key "${l}"`);if(p.add(g),h===null&&c)throw new z(e,`map value must not be null`);let _=a(h,d);if(_===ly)continue;let v=i(g);if(v!==!0)throw new z(e,`invalid map key: ${og({scalar:n},g,v)}`);if(o!==void 0){let t=o(_);if(t!==!0)throw new z(e,`map entry ${V(g)}: ${og(e,_,t)}`)}nd(f,g,s(_))}}}var ly=Symbol();function uy(e){let t=e.values[0].number,n=new Map;for(let t of e.values)n.set(t.jsonName,t.number);for(let t of e.values)n.set(t.name,t.number);return(r,i)=>{if(r===null)return t;switch(typeof r){case`number`:if(Number.isInteger(r))return r;break;case`string`:{let e=n.get(r);if(e!==void 0)return e;if(i)return ly}}throw Error(`cannot decode ${e} from JSON: ${V(r)}`)}}function dy(e){if(e.open)return ag(L.INT32);let t=e.values;return e=>t.some(t=>t.number===e)}function fy(e){let t=py(e),n=ag(e.scalar),r=my(e);return i=>{let a=t(i),o=n(a);if(o!==!0)throw new z(e,og(e,a,o));return r(a)}}function py(e){switch(e.scalar){case L.DOUBLE:case L.FLOAT:return t=>{if(t===`NaN`)return NaN;if(t===`Infinity`)return 1/0;if(t===`-Infinity`)return-1/0;if(typeof t==`number`){if(Number.isNaN(t))throw new z(e,`unexpected NaN number`);if(!Number.isFinite(t))throw new z(e,`unexpected infinite number`);return t}if(typeof t==`string`){if(t===``||t.trim().length!==t.length)return t;let e=Number(t);return Number.isFinite(e)?e:t}return t};case L.INT32:case L.FIXED32:case L.SFIXED32:case L.SINT32:case L.UINT32:return gy;case L.BYTES:return t=>{if(typeof t==`string`){if(t===``)return new Uint8Array;try{return Sp(t)}catch(t){throw new z(e,t instanceof Error?t.message:String(t))}}return t};default:return e=>e}}function my(e){let t=e.fieldKind!==`map`&&e.longAsString;switch(e.scalar){case L.INT64:case L.SFIXED64:case L.SINT64:return t?e=>String(e):e=>typeof e==`string`||typeof e==`number`?I.parse(e):e;case L.FIXED64:case L.UINT64:return t?e=>String(e):e=>typeof e==`string`||typeof e==`number`?I.uParse(e):e;default:return e=>e}}function hy(e){switch(e){case L.BOOL:return e=>{switch(e){case`true`:return!0;case`false`:return!1}return e};case L.INT32:case L.FIXED32:case L.UINT32:case L.SFIXED32:case L.SINT32:return gy;case L.INT64:case L.SINT64:case L.SFIXED64:case L.UINT64:case L.FIXED64:return e=>/^-?0+$/.test(e)?`0`:e.replace(/^(-?)0+(?=\d)/,`$1`);default:return e=>e}}function gy(e){if(typeof e==`string`){if(e===``||e.trim().length!==e.length)return e;let t=Number(e);return Number.isNaN(t)?e:t}return e}function _y(e,t){let n;try{n=JSON.parse(e)}catch(e){let n=e instanceof Error?e.message:String(e);throw Error(`cannot decode message ${t} from JSON: ${n}`,{cause:e})}return vy(e,t),n}function vy(e,t){let n=[],r=!1,i=0;for(;i<e.length;)switch(e[i]){case`{`:n.push(new Set),r=!0,i++;break;case`[`:n.push(null),r=!1,i++;break;case`}`:case`]`:n.pop(),r=!1,i++;break;case`,`:r=n[n.length-1]!=null,i++;break;case`:`:r=!1,i++;break;case`"`:{let a=i++,o=!1;for(;i<e.length;)if(e[i]==`\\`)o=!0,i+=2;else{if(e[i]==`"`)break;i++}let s=i++,c=n[n.length-1];if(r&&c){let n=o?JSON.parse(e.substring(a,s+1)):e.substring(a+1,s);if(c.has(n))throw Error(`cannot decode message ${t} from JSON: duplicate object key "${n}"`);c.add(n)}r=!1;break}default:i++}}function yy(e,t,n){if(t===null||Array.isArray(t)||typeof t!=`object`)throw Error(`cannot decode message ${e.$typeName} from JSON: expected object but got ${V(t)}`);if(Object.keys(t).length==0)return;let r=t[`@type`];if(typeof r!=`string`||r==``)throw Error(`cannot decode message ${e.$typeName} from JSON: "@type" is empty`);let i=r.includes(`/`)?r.substring(r.lastIndexOf(`/`)+1):r;if(!i.length)throw Error(`cannot decode message ${e.$typeName} from JSON: "@type" is invalid`);let a=n.registry?.getMessage(i);if(!a)throw Error(`cannot decode message ${e.$typeName} from JSON: ${r} is not in the type registry`);let o=B(a);if(pm(a)&&Object.prototype.hasOwnProperty.call(t,`value`))Tv(a)(o,t.value,n);else{let e={};for(let n of Object.keys(t))n!==`@type`&&nd(e,n,t[n]);Tv(a)(o,e,n)}{let t=a,n=o,r=e;r||=B(g1),r.value=mh(t,n),r.typeUrl=function(e){return`type.googleapis.com/${e}`}(n.$typeName)}}function by(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${V(t)}`);let n=t.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);if(!n)throw Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);let r=Date.parse(n[1]+`-`+n[2]+`-`+n[3]+`T`+n[4]+`:`+n[5]+`:`+n[6]+(n[8]?n[8]:`Z`));if(Number.isNaN(r))throw Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);if(r<g0||r>_0)throw Error(`cannot decode message ${e.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);e.seconds=I.parse(r/1e3),e.nanos=0,n[7]&&(e.nanos=parseInt(`1`+n[7]+`0`.repeat(9-n[7].length))-1e9)}function xy(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${V(t)}`);let n=t.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);if(n===null)throw Error(`cannot decode message ${e.$typeName} from JSON: ${V(t)}`);let r=Number(n[1]);if(r>315576e6||r<-315576e6)throw Error(`cannot decode message ${e.$typeName} from JSON: ${V(t)}`);if(e.seconds=I.parse(r),typeof n[2]!=`string`)return;let i=n[2]+`0`.repeat(9-n[2].length);e.nanos=parseInt(i),(r<0||Object.is(r,-0))&&(e.nanos=-e.nanos)}function Sy(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${V(t)}`);t!==``&&(e.paths=t.split(`,`).map(t=>{if(t.includes(`_`))throw Error(`cannot decode message ${e.$typeName} from JSON: path names must be lowerCamelCase`);return au(t)}))}function Cy(e,t,n){if(typeof t!=`object`||!t||Array.isArray(t))throw Error(`cannot decode message ${e.$typeName} from JSON ${V(t)}`);let r=Object.keys(t);for(let i=0;i<r.length;i++){let a=r[i],o=B(x1);wy(o,t[a],n),nd(e.fields,a,o)}}function wy(e,t,n){if(++n.depth>n.recursionLimit)throw Error(`cannot decode ${e.$typeName} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);switch(typeof t){case`number`:e.kind={case:`numberValue`,value:t};break;case`string`:e.kind={case:`stringValue`,value:t};break;case`boolean`:e.kind={case:`boolValue`,value:t};break;case`object`:if(t===null)e.kind={case:`nullValue`,value:C1.NULL_VALUE};else if(Array.isArray(t)){let r=B(S1);Ty(r,t,n),e.kind={case:`listValue`,value:r}}else{let r=B(b1);Cy(r,t,n),e.kind={case:`structValue`,value:r}}break;default:throw Error(`cannot decode message ${e.$typeName} from JSON ${V(t)}`)}return n.depth--,e}function Ty(e,t,n){if(!Array.isArray(t))throw Error(`cannot decode message ${e.$typeName} from JSON ${V(t)}`);for(let r=0;r<t.length;r++){let i=B(x1);wy(i,t[r],n),e.values.push(i)}}var G;{let e=G||={};e[e.Canceled=1]=`Canceled`,e[e.Unknown=2]=`Unknown`,e[e.InvalidArgument=3]=`InvalidArgument`,e[e.DeadlineExceeded=4]=`DeadlineExceeded`,e[e.NotFound=5]=`NotFound`,e[e.AlreadyExists=6]=`AlreadyExists`,e[e.PermissionDenied=7]=`PermissionDenied`,e[e.ResourceExhausted=8]=`ResourceExhausted`,e[e.FailedPrecondition=9]=`FailedPrecondition`,e[e.Aborted=10]=`Aborted`,e[e.OutOfRange=11]=`OutOfRange`,e[e.Unimplemented=12]=`Unimplemented`,e[e.Internal=13]=`Internal`,e[e.Unavailable=14]=`Unavailable`,e[e.DataLoss=15]=`DataLoss`,e[e.Unauthenticated=16]=`Unauthenticated`}function Ey(e){let t=G[e];return typeof t==`string`?t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,e=>`_`+e.toLowerCase()):e.toString()}var K=class e extends Error{constructor(e,t=G.Unknown,n,r,i){super(e2(e,t)),this.name=`ConnectError`,this.isWireError=!1,Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=e,this.code=t,this.metadata=new Headers(n??{}),this.details=r??[],this.cause=i}static from(t,n=G.Unknown){return t instanceof e?t:t instanceof Error?t.name==`AbortError`||t.name==`TimeoutError`?new e(t.message,G.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){return t instanceof Error?Object.getPrototypeOf(t)===e.prototype||t.name===`ConnectError`&&`code`in t&&typeof t.code==`number`&&`metadata`in t&&`details`in t&&Array.isArray(t.details)&&`rawMessage`in t&&typeof t.rawMessage==`string`&&`cause`in t:!1}findDetails(e){let t=e.kind===`message`?{getMessage:t=>t===e.typeName?e:void 0}:e,n=[];for(let e of this.details){if(`desc`in e){t.getMessage(e.desc.typeName)&&n.push(B(e.desc,e.value));continue}let r=t.getMessage(e.type);if(r)try{n.push(T_(r,e.value))}catch{}}return n}};function e2(e,t){return e.length?`[${Ey(t)}] ${e}`:`[${Ey(t)}]`}function t2(e,t,n){try{let r=Sp(e);return t?T_(t,r,n):r}catch(e){throw K.from(e,G.DataLoss)}}function n2(e,t){let n={};for(let r of e.methods){let e=t(r);e!=null&&(n[r.localName]=e)}return n}function r2(e,t,n=!1){if(t>e){let r=`message size is larger than configured readMaxBytes ${e}`;throw n&&(r=`message size ${t} is larger than configured readMaxBytes ${e}`),new K(r,G.ResourceExhausted)}}var i2=class{constructor(e){this.readMaxBytes=e,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((e,t)=>e+t.byteLength,0)}decode(e){this.buf.push(e);let t=[];for(;;){let e=this.pop();if(!e)break;t.push(e)}return t}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let e=this.env;return this.env=void 0,e}}head(){if(!this.cons(this.header))return;let e=this.headerView.getUint8(0),t=this.headerView.getUint32(1);return r2(this.readMaxBytes,t,!0),{flags:e,data:new Uint8Array(t)}}cons(e){let t=e.byteLength;if(this.byteLength<t)return!1;let n=0;for(;n<t;){let r=this.buf.shift();r.byteLength>t-n?(e.set(r.subarray(0,t-n),n),this.buf.unshift(r.subarray(t-n)),n+=t-n):(e.set(r,n),n+=r.byteLength)}return!0}};function a2(e){let t,n=new i2(0xffffffff);return new ReadableStream({start(){t=e.getReader()},async pull(e){let r=!1;for(;!r;){let i=await t.read();if(i.done)n.byteLength>0&&e.error(new K(`protocol error: incomplete envelope`,G.Internal)),e.close();else for(let t of n.decode(i.value))e.enqueue(t),r=!0}}})}function o2(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let r=new DataView(n.buffer,n.byteOffset,n.byteLength);return r.setUint8(0,e),r.setUint32(1,t.length),n}var s2=function(e){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==`function`?__values(e):e[Symbol.iterator](),n={},r(`next`),r(`throw`),r(`return`),n[Symbol.asyncIterator]=function(){return this},n);function r(t){n[t]=e[t]&&function(n){return new Promise(function(r,i){n=e[t](n),function(e,t,n,r){Promise.resolve(r).then(function(t){e({value:t,done:n})},t)}(r,i,n.done,n.value)})}}},c2=function(e){return this instanceof c2?(this.v=e,this):new c2(e)},l2=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof c2?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}},u2=function(e){var t={},n;return r(`next`),r(`throw`,function(e){throw e}),r(`return`),t[Symbol.iterator]=function(){return this},t;function r(r,i){t[r]=e[r]?function(t){return(n=!n)?{value:c2(e[r](t)),done:!1}:i?i(t):t}:i}},d2=function(e){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==`function`?__values(e):e[Symbol.iterator](),n={},r(`next`),r(`throw`),r(`return`),n[Symbol.asyncIterator]=function(){return this},n);function r(t){n[t]=e[t]&&function(n){return new Promise(function(r,i){n=e[t](n),function(e,t,n,r){Promise.resolve(r).then(function(t){e({value:t,done:n})},t)}(r,i,n.done,n.value)})}}},f2=function(e){return this instanceof f2?(this.v=e,this):new f2(e)},p2=function(e){var t={},n;return r(`next`),r(`throw`,function(e){throw e}),r(`return`),t[Symbol.iterator]=function(){return this},t;function r(r,i){t[r]=e[r]?function(t){return(n=!n)?{value:f2(e[r](t)),done:!1}:i?i(t):t}:i}},m2=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof f2?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}};function h2(e,t){return n2(e,e=>{switch(e.methodKind){case`unary`:return g2(t,e);case`server_streaming`:return _2(t,e);case`client_streaming`:return v2(t,e);case`bidi_streaming`:return y2(t,e);default:return null}})}function g2(e,t){return async(n,r)=>{var i,a;let o=await e.unary(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);return(i=r?.onHeader)==null||i.call(r,o.header),(a=r?.onTrailer)==null||a.call(r,o.trailer),o.message}}function _2(e,t){return(n,r)=>b2(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,function(e){return l2(this,arguments,function*(){yield c2(yield*u2(s2(e)))})}([n]),r?.contextValues),r)}function v2(e,t){return async(n,r)=>{var i,a,o,s,c,l;let u=await e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);(c=r?.onHeader)==null||c.call(r,u.header);let d,f=0;try{for(var p=!0,m=d2(u.message),h;h=await m.next(),!(i=h.done);p=!0)s=h.value,p=!1,d=s,f++}catch(e){a={error:e}}finally{try{!p&&!i&&(o=m.return)&&await o.call(m)}finally{if(a)throw a.error}}if(!d)throw new K(`protocol error: missing response message`,G.Unimplemented);if(f>1)throw new K(`protocol error: received extra messages for client streaming method`,G.Unimplemented);return(l=r?.onTrailer)==null||l.call(r,u.trailer),d}}function y2(e,t){return(n,r)=>b2(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues),r)}function b2(e,t){return(function(){return m2(this,arguments,function*(){var n,r;let i=yield f2(e);(n=t?.onHeader)==null||n.call(t,i.header),yield f2(yield*p2(d2(i.message))),(r=t?.onTrailer)==null||r.call(t,i.trailer)})})()}function x2(...e){let t=new AbortController,n=e.filter(e=>e!==void 0).concat(t.signal);for(let e of n){if(e.aborted){r.apply(e);break}e.addEventListener(`abort`,r)}function r(){t.signal.aborted||t.abort(S2(this));for(let e of n)e.removeEventListener(`abort`,r)}return t}function S2(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=Error(`This operation was aborted`);return t.name=`AbortError`,t}function C2(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function w2(e){let t=new Headers,n=new TextDecoder().decode(e).split(`\r
`);for(let e of n){if(e===``)continue;let n=e.indexOf(`:`);if(n>0){let r=e.substring(0,n).trim(),i=e.substring(n+1).trim();t.append(r,i)}}return t}var T2=`Content-Type`,E2=`Grpc-Timeout`,e4=`Grpc-Status`,t4=`Grpc-Status-Details-Bin`,n4=`User-Agent`,r4=`X-User-Agent`,i4=`X-Grpc-Web`,a4=`application/grpc-web+proto`,o4=`application/grpc-web+json`,s4=e_(H(btoa(`
\fstatus.proto
google.rpc"N
Status\f
code (
\x07message (	%
\x07details (\v2.google.protobuf.AnyB^
com.google.rpcB\vStatusProtoPZ7google.golang.org/genproto/googleapis/rpc/status;status¢RPCbproto3`),[h1]),0);function c4(e){let t=e.get(t4);if(t!=null){let n=t2(t,s4);if(n.code==0)return;let r=new K(n.message,n.code,e);return r.details=n.details.map(e=>({type:e.typeUrl.substring(e.typeUrl.lastIndexOf(`/`)+1),value:e.value})),r.isWireError=!0,r}let n=e.get(e4);if(n!=null){if(n===`0`)return;let t=parseInt(n,10),r;return r=t in G?new K(decodeURIComponent(e.get(`Grpc-Message`)??``),t,e):new K(`invalid grpc-status: ${n}`,G.Internal,e),r.isWireError=!0,r}}function l4(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function u4(e,t){return B(e,t)}function d4(e,t){function n(t){return t.done===!0?t:{done:t.done,value:u4(e,t.value)}}return{[Symbol.asyncIterator](){let e=t[Symbol.asyncIterator](),r={next:()=>e.next().then(n)};return e.throw!==void 0&&(r.throw=t=>e.throw(t).then(n)),e.return!==void 0&&(r.return=t=>e.return(t).then(n)),r}}}function f4(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function p4(e,t,n,r){let i=t?m4(e.input,r):h4(e.input,n);return{parse:(t?m4(e.output,r):h4(e.output,n)).parse,serialize:i.serialize}}function m4(e,t){return{parse(n){try{return T_(e,n,t)}catch(e){throw new K(`parse binary: ${e instanceof Error?e.message:String(e)}`,G.Internal)}},serialize(n){try{return mh(e,n,t)}catch(e){throw new K(`serialize binary: ${e instanceof Error?e.message:String(e)}`,G.Internal)}}}}function h4(e,t){let n=t?.textEncoder??new TextEncoder,r=t?.textDecoder??new TextDecoder,i=function(e){let t=Object.assign({},e);return t.ignoreUnknownFields??=!0,t}(t);return{parse(t){try{return Cv(e,r.decode(t),i)}catch(e){throw K.from(e,G.InvalidArgument)}},serialize(t){try{let r=x0(e,t,i);return n.encode(r)}catch(e){throw K.from(e,G.Internal)}}}}function g4(e){let[t,n,r]=_4(e),i=!1,a=new Promise(e=>{t.aborted?e():t.addEventListener(`abort`,()=>e())});return a.then(()=>{var n,r;let a=e.req.message[Symbol.asyncIterator]();if(!i){let e=K.from(S2(t),G.Canceled);(n=a.throw)==null||n.call(a,e).catch(()=>{})}(r=a.return)==null||r.call(a).catch(()=>{})}),f4(async r=>{let o=await e.next(r),s=o.message[Symbol.asyncIterator]();return a.then(()=>s.return?.call(s).catch(()=>{})),Object.assign(Object.assign({},o),{message:{[Symbol.asyncIterator]:()=>({next:async()=>{let e=t.aborted?void 0:await function(e,t,n){return new Promise((r,i)=>{let a=()=>r(n());t.aborted?a():t.addEventListener(`abort`,a),e.finally(()=>t.removeEventListener(`abort`,a)).then(r,i)})}(s.next(),t,()=>void 0);return e===void 0?i?{done:!0,value:void 0}:n(S2(t)):e}})}})},e.interceptors)(Object.assign(Object.assign({},e.req),{message:d4(e.req.method.input,e.req.message),signal:t})).then(e=>{let o=e.message[Symbol.asyncIterator](),s=a.then(async()=>{try{for(;(await o.next()).done!==!0;);}catch{}});return Object.assign(Object.assign({},e),{message:{[Symbol.asyncIterator]:()=>({async next(){if(t.aborted)return await s,i?{done:!0,value:void 0}:n(S2(t));try{let e=await o.next();return e.done===!0&&(i=!0,r()),e}catch(e){return n(e)}},async return(e){return t.aborted||(i=!0,r()),await s,{done:!0,value:e}},async throw(e){if(i)throw K.from(e);try{return await n(e)}finally{await s}}})}})},n)}function _4(e){let{signal:t,cleanup:n}=function(e){let t=new AbortController,n=()=>{t.abort(new K(`the operation timed out`,G.DeadlineExceeded))},r;return e!==void 0&&e<=0x7fffffff&&(e<=0?n():r=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(r)}}(e.timeoutMs),r=x2(e.signal,t);return[r.signal,function(e){let t=r.signal.aborted?K.from(S2(r.signal),G.Canceled):K.from(e);return r.abort(t),n(),Promise.reject(t)},function(){n(),r.abort()}]}function v4(e,t){let n=c4(e);if(n)throw t.forEach((e,t)=>{n.metadata.append(t,e)}),n;if(!t.has(`Grpc-Status`)&&!e.has(`Grpc-Status`))throw new K(`protocol error: missing status`,G.Internal)}function y4(e,t,n,r){let i=new Headers(n??{});i.set(T2,e?a4:o4),i.set(i4,`1`);let a=i.get(`User-Agent`)??i.get(`X-User-Agent`)??`connect-es/2.3.2`;return i.set(r4,a),r&&i.set(n4,a),t!==void 0&&i.set(E2,`${t}m`),i}function b4(e){switch(e){case 400:return G.Internal;case 401:return G.Unauthenticated;case 403:return G.PermissionDenied;case 404:return G.Unimplemented;case 429:case 502:case 503:case 504:return G.Unavailable;default:return G.Unknown}}function x4(e,t){if(e>=200&&e<300)return{foundStatus:t.has(e4),headerError:c4(t)};throw new K(decodeURIComponent(t.get(`Grpc-Message`)??`HTTP ${e}`),b4(e),t)}var S4=function(e){return this instanceof S4?(this.v=e,this):new S4(e)},C4=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof S4?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}},w4={redirect:`error`};function T4(e){try{new Headers}catch{throw Error(`connect-web requires the fetch API. Are you running on an old version of Node.js?`)}let t=e.useBinaryFormat??!0;return{async unary(n,r,i,a,o,s){let{serialize:c,parse:l}=p4(n,t,e.jsonOptions,e.binaryOptions);return i=i===void 0?e.defaultTimeoutMs:i<=0?void 0:i,await function(e){let t=f4(e.next,e.interceptors),[n,r,i]=_4(e);return t(Object.assign(Object.assign({},e.req),{message:u4(e.req.method.input,e.req.message),signal:n})).then(e=>(i(),e),r)}({interceptors:e.interceptors,signal:r,timeoutMs:i,req:{stream:!1,service:n.parent,method:n,requestMethod:`POST`,url:l4(e.baseUrl,n),header:y4(t,i,a,!1),contextValues:s??C2(),message:o},next:async t=>{let r=await(e.fetch??globalThis.fetch)(t.url,Object.assign(Object.assign({},w4),{method:t.requestMethod,headers:t.header,signal:t.signal,body:o2(0,c(t.message))})),{headerError:i}=x4(r.status,r.headers);if(!r.body)throw i===void 0?`missing response body`:i;let a=a2(r.body).getReader(),o,s;for(;;){let e=await a.read();if(e.done)break;let{flags:t,data:n}=e.value;if((t&1)==1)throw new K(`protocol error: received unsupported compressed output`,G.Internal);if(t===128){if(o!==void 0)throw`extra trailer`;o=w2(n)}else{if(s!==void 0)throw new K(`extra message`,G.Unimplemented);s=l(n)}}if(o===void 0)throw i===void 0?new K(`missing trailer`,r.headers.has(`Grpc-Status`)?G.Unimplemented:G.Unknown):i;if(v4(o,r.headers),s===void 0)throw new K(`missing message`,o.has(`Grpc-Status`)?G.Unimplemented:G.Unknown);return{stream:!1,service:n.parent,method:n,header:r.headers,message:s,trailer:o}}})},async stream(n,r,i,a,o,s){let{serialize:c,parse:l}=p4(n,t,e.jsonOptions,e.binaryOptions);function u(e,t,n,r,i){return C4(this,arguments,function*(){let i=a2(e).getReader();if(t){if(!(yield S4(i.read())).done)throw`extra data for trailers-only`;return yield S4(void 0)}let a=!1;for(;;){let e=yield S4(i.read());if(e.done)break;let{flags:t,data:o}=e.value;if((t&128)==128){if(a)throw`extra trailer`;a=!0;let e=w2(o);v4(e,r),e.forEach((e,t)=>n.set(t,e))}else{if(a)throw`extra message`;yield yield S4(l(o))}}if(!a)throw`missing trailer`})}async function d(e){if(n.methodKind!=`server_streaming`)throw`The fetch API does not support streaming request bodies`;let t=await e[Symbol.asyncIterator]().next();if(t.done==1)throw`missing request message`;return o2(0,c(t.value))}return i=i===void 0?e.defaultTimeoutMs:i<=0?void 0:i,g4({interceptors:e.interceptors,signal:r,timeoutMs:i,req:{stream:!0,service:n.parent,method:n,requestMethod:`POST`,url:l4(e.baseUrl,n),header:y4(t,i,a,!1),contextValues:s??C2(),message:o},next:async t=>{let n=await(e.fetch??globalThis.fetch)(t.url,Object.assign(Object.assign({},w4),{method:t.requestMethod,headers:t.header,signal:t.signal,body:await d(t.message)})),{foundStatus:r,headerError:i}=x4(n.status,n.headers);if(i!=null)throw i;if(!n.body)throw`missing response body`;let a=new Headers;return Object.assign(Object.assign({},t),{header:n.headers,trailer:a,message:u(n.body,r,a,n.headers,t.signal)})}})}}}function E4(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,e=>e.toString(16).padStart(2,`0`)).join(``)}var e3=e_(H(btoa(`
google/rpc/error_details.proto
google.rpc"
	ErrorInfo
reason (	
domain (	5
\bmetadata (\v2#.google.rpc.ErrorInfo.MetadataEntry/
\rMetadataEntry\v
key (	\r
value (	:8";
	RetryInfo.
\vretry_delay (\v2.google.protobuf.Duration"2
	DebugInfo
\rstack_entries (	
detail (	"
\fQuotaFailure6

violations (\v2".google.rpc.QuotaFailure.ViolationÆ
	Violation
\x07subject (	
\vdescription (	
\vapi_service (	
\fquota_metric (	
\bquota_id (	Q
quota_dimensions (\v27.google.rpc.QuotaFailure.Violation.QuotaDimensionsEntry
\vquota_value\x07 (
future_quota_value\b (H\06
QuotaDimensionsEntry\v
key (	\r
value (	:8B
_future_quota_value"
PreconditionFailure=

violations (\v2).google.rpc.PreconditionFailure.Violation?
	Violation\f
type (	
\x07subject (	
\vdescription (	"Ì

BadRequest?
field_violations (\v2%.google.rpc.BadRequest.FieldViolation}
FieldViolation\r
field (	
\vdescription (	
reason (	7
localized_message (\v2.google.rpc.LocalizedMessage"7
\vRequestInfo

request_id (	
\fserving_data (	"\`
\fResourceInfo
\rresource_type (	
\rresource_name (	\r
owner (	
\vdescription (	"V
Help$
links (\v2.google.rpc.Help.Link(
Link
\vdescription (	\v
url (	"3
LocalizedMessage
locale (	
\x07message (	Bl
com.google.rpcBErrorDetailsProtoPZ?google.golang.org/genproto/googleapis/rpc/errdetails;errdetails¢RPCbproto3`),[m1]),0);function t3(e){"@babel/helpers - typeof";return t3=typeof Symbol==`function`&&typeof Symbol.iterator==`symbol`?function(e){return typeof e}:function(e){return e&&typeof Symbol==`function`&&e.constructor===Symbol&&e!==Symbol.prototype?`symbol`:typeof e},t3(e)}function n3(e,t){if(t3(e)!=`object`||!e)return e;var n;if(typeof Symbol<`u`&&(n=e[Symbol.toPrimitive])!==void 0){var r=n.call(e,t||`default`);if(t3(r)!=`object`)return r;throw TypeError(`@@toPrimitive must return a primitive value.`)}return(t===`string`?String:Number)(e)}function r3(e,t,n){return(t=function(e){var t=n3(e,`string`);return t3(t)==`symbol`?t:t+``}(t))in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}var i3={[G.Unavailable]:U.TRY_AGAIN,[G.DeadlineExceeded]:U.TRY_AGAIN,[G.Canceled]:U.TRY_AGAIN,[G.Aborted]:U.TRY_AGAIN,[G.Internal]:U.TRY_AGAIN,[G.Unknown]:U.TRY_AGAIN,[G.ResourceExhausted]:U.RATE_LIMITED,[G.InvalidArgument]:U.INVALID_ARGUMENT,[G.Unimplemented]:U.UNKNOWN_CALL},a3=class extends Error{constructor(e,t,n={},r=U[e]??`UNSPECIFIED`){super(t),r3(this,`reason`,void 0),r3(this,`metadata`,void 0),r3(this,`reasonName`,void 0),r3(this,`name`,`Refused`),this.reason=e,this.metadata=n,this.reasonName=r}};function o3(e){if(e instanceof a3)return e;let t=K.from(e),[n]=t.findDetails(e3);return s3({code:t.code,message:t.rawMessage,reason:n?.reason??``,metadata:n?.metadata??{}})}function s3({code:e,message:t,reason:n,metadata:r}){if(!n)return new a3(i3[e]??U.INTERNAL,t);let i=U[n];return new a3(typeof i==`number`?i:U.UNSPECIFIED,t,r,n)}function c3(e){return l3(e,U.TOKEN_EXPIRED,U.TOKEN_REVOKED,U.TOKEN_INVALID)}function l3(e,...t){return e instanceof a3&&(!t.length||t.includes(e.reason))}var u3=typeof document<`u`;function d3(e,t){if(!u3)return()=>{};for(let n of e)addEventListener(n,t);return()=>{for(let n of e)removeEventListener(n,t)}}function f3(e){return!(`until_ms`in e.metadata)&&l3(e,U.TRY_AGAIN,U.RATE_LIMITED)}function p3(e,t,{firstMs:n=50,longestMs:r=1e3}={}){let i=Math.min(n*2**e,r)*(1-Math.random()/2);return new Promise(e=>{let n=()=>{clearTimeout(r),a(),t?.removeEventListener(`abort`,n),e()},r=setTimeout(n,t?.aborted?0:i),a=function(e){return d3([`visibilitychange`,`pageshow`,`online`],t=>{t.type!==`online`&&u3&&document.visibilityState===`hidden`||e(t)})}(n);t?.addEventListener(`abort`,n)})}var m3=8,h3=new WeakMap,g3=class{constructor(){E(this,h3,[])}get isSet(){return O(h3,this).length>0}addSample(e){k(h3,this,[Number(e)-performance.now(),...O(h3,this)].slice(0,m3))}nowMs(){return this.isSet?Math.round(performance.now()+Math.max(...O(h3,this))):Date.now()}};function _3(){let e=new Map;return{getItem:t=>e.get(t)??null,setItem:(t,n)=>e.set(t,n),removeItem:t=>e.delete(t)}}var v3=new WeakMap,y3=class{constructor(e,t,n){r3(this,`store`,void 0),r3(this,`key`,void 0),r3(this,`schema`,void 0),E(this,v3,new Set),this.store=e,this.key=t,this.schema=n}read(){let e=this.store.getItem(this.key);try{return e?Cv(this.schema,e,{ignoreUnknownFields:!0}):void 0}catch{}}write(e){e?this.store.setItem(this.key,x0(this.schema,e)):this.store.removeItem(this.key);for(let e of[...O(v3,this)])e()}onWrite(e){O(v3,this).add(e);let t=d3([`storage`],e);return()=>{O(v3,this).delete(e),t()}}},b3=3e4,x3=3e4,S3=6e4,C3=new WeakMap,w3=new WeakMap,T3=new WeakMap,E3=new WeakMap,e6=new WeakMap,t6=new WeakSet,n6=class{constructor(e,t){ni(this,t6),r3(this,`store`,void 0),r3(this,`clock`,new g3),E(this,C3,void 0),E(this,w3,void 0),E(this,T3,void 0),E(this,E3,void 0),E(this,e6,void 0),this.store=e.store??_3(),k(C3,this,t),k(w3,this,new y3(this.store,t.key,t.schema)),k(T3,this,e.patienceMs??x3),k(E3,this,D(t6,this,r6).call(this,T4({baseUrl:e.url,...e.fetch&&{fetch:e.fetch}})))}get session(){return O(w3,this).read()}get id(){let e=this.session;return e?O(C3,this).subject(e):``}onSession(e){let t=this.id;return O(w3,this).onWrite(()=>{t!==this.id&&(t=this.id,e(this.session))})}service(e){return h2(e,O(E3,this))}serverTimeMs(){return this.clock.nowMs()}async endSession(e){try{this.session&&await e()}catch(e){if(!l3(e,U.SESSION_ENDED,U.BANNED))throw e}finally{O(w3,this).write(void 0)}}async accessToken(e){let t=this.id,n=D(t6,this,a6).call(this,t);return n.accessToken===e&&await D(t6,this,o6).call(this,n),D(t6,this,a6).call(this,t).accessToken}};function r6(e){return{unary:async(t,n,r,i,a,o)=>{let s=function(e,t){let n=B(e,t);return n.requestId===``?Object.assign({},n,{requestId:E4()}):n}(t.input,a),c=await D(t6,this,i6).call(this,{method:t,request:s,headers:i,signal:n},i=>e.unary(t,n,r??b3,i,s,o));return D(t6,this,c6).call(this,t,c.message),c},stream:async(t,n,r,i,a,o)=>{let s=(await a[Symbol.asyncIterator]().next()).value,c=B(t.input,s),l=await D(t6,this,i6).call(this,{method:t,request:c,headers:i,signal:n},i=>e.stream(t,n,r,i,u6(s),o));return{...l,message:D(t6,this,s6).call(this,t,l.message,n)}}}}async function i6(e,t){let n=f0(e.method,l0).includes(W.ANYONE),r=this.id,i;for(let a=0;;a++){let o=n?void 0:D(t6,this,a6).call(this,r);try{return await t(l6(e,o?.accessToken))}catch(t){e.signal?.throwIfAborted();let n=o3(t);i??=performance.now()+O(T3,this);let r=c3(n);if(a>0&&performance.now()>i)throw n;if(o&&r)await D(t6,this,o6).call(this,o);else if(!f3(n))throw n;(a>0||!r)&&await p3(a,e.signal)}}}function a6(e){let t=this.session;if(!e)throw new a3(U.TOKEN_MISSING,`Sign in first.`);if(!t||O(C3,this).subject(t)!==e)throw new a3(U.SESSION_ENDED,`The session has ended: sign in again.`);return this.clock.isSet&&t.expiresAtMs<this.clock.nowMs()+S3&&D(t6,this,o6).call(this,t).catch(()=>{}),t}function o6(e){let t=()=>this.session?.refreshToken===e.refreshToken;return t()?(O(e6,this)??k(e6,this,(async()=>{try{let{session:n}=await O(C3,this).refresh(this,e.refreshToken);t()&&O(w3,this).write(n)}catch(e){if(!t())return;throw l3(e,U.SESSION_ENDED)&&O(w3,this).write(void 0),e}})().finally(()=>k(e6,this,void 0))),O(e6,this)):Promise.resolve()}async function*s6(e,t,n){try{for await(let n of t)D(t6,this,c6).call(this,e,n),yield n}catch(e){throw n?.throwIfAborted(),o3(e)}}function c6(e,t){let{serverTimeMs:n,session:r}=t;n&&this.clock.addSample(n),!(`refreshToken`in e.input.field)&&sm(r,O(C3,this).schema)&&O(w3,this).write(r)}function l6(e,t){let n=new Headers(e.headers),{matchId:r}=e.request;return r&&/^[\w-]+$/.test(r)&&n.set(`x-match-id`,r),t&&n.set(`authorization`,`Bearer ${t}`),n}async function*u6(e){yield e}var d6=H(btoa(`
&quizkeep/api/accounts/v1/account.protoquizkeep.api.accounts.v1"\`
\x07Session
	player_id (	
\faccess_token (	
\rrefresh_token (	
\rexpires_at_ms ("
\x07Account
	player_id (	\f
name (	
\blanguage (	
\vfriend_code (	\r
email (	
identity_providers (	
\rcreated_at_ms\x07 ("_
SignInGuestRequest
\rdevice_secret (	\f
name (	
\blanguage (	

guest_only (\b"I
SignInGuestResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"5
SignInEmailRequest\r
email (	
\bpassword (	"I
SignInEmailResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"F
StartIdentityRedirectRequest
\bprovider (	
\fredirect_uri (	"J
StartIdentityRedirectResponse\v
url (	\r
state (	\r
nonce (	"j
SignInIdentityRequest
\bprovider (	
\bid_token (	\r
nonce (	\f
name (	
\blanguage (	"L
SignInIdentityResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"K
RecoverRequest\f
code (	
\rdevice_secret (	
\fnew_password (	"E
RecoverResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"'
RefreshRequest
\rrefresh_token (	"E
RefreshResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"$
SignOutRequest

everywhere (\b"
SignOutResponse"
GetAccountRequest"H
GetAccountResponse2
\x07account (\v2!.quizkeep.api.accounts.v1.Account"V
UpdateAccountRequest
name (	H\0
\blanguage (	HB\x07
_nameB\v
	_language"K
UpdateAccountResponse2
\x07account (\v2!.quizkeep.api.accounts.v1.Account"2
SetEmailRequest\r
email (	
\bpassword (	"F
SetEmailResponse2
\x07account (\v2!.quizkeep.api.accounts.v1.Account"C
ChangePasswordRequest
\fold_password (	
\fnew_password (	"
ChangePasswordResponse",
\x1BRequestPasswordResetRequest\r
email (	"
RequestPasswordResetResponse":
ResetPasswordRequest\f
code (	
\fnew_password (	"K
ResetPasswordResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"H
LinkIdentityRequest
\bprovider (	
\bid_token (	\r
nonce (	"J
LinkIdentityResponse2
\x07account (\v2!.quizkeep.api.accounts.v1.Account")
UnlinkIdentityRequest
\bprovider (	"L
UnlinkIdentityResponse2
\x07account (\v2!.quizkeep.api.accounts.v1.Account"
ExportAccountRequest"%
ExportAccountResponse\f
json (	"(
EraseAccountRequest
	player_id (	"
EraseAccountResponse2¥
AccountService
\vSignInGuest,.quizkeep.api.accounts.v1.SignInGuestRequest-.quizkeep.api.accounts.v1.SignInGuestResponse""ÂóÓä:*"/v1/sessions:guest
\vSignInEmail,.quizkeep.api.accounts.v1.SignInEmailRequest-.quizkeep.api.accounts.v1.SignInEmailResponse"&Âóô2Óä:*"/v1/sessions:email¯
StartIdentityRedirect6.quizkeep.api.accounts.v1.StartIdentityRedirectRequest7.quizkeep.api.accounts.v1.StartIdentityRedirectResponse"%ÂóÓä:*"/v1/identityRedirects
SignInIdentity/.quizkeep.api.accounts.v1.SignInIdentityRequest0.quizkeep.api.accounts.v1.SignInIdentityResponse"%ÂóÓä:*"/v1/sessions:identity
\x07Recover(.quizkeep.api.accounts.v1.RecoverRequest).quizkeep.api.accounts.v1.RecoverResponse"(Âóô2Óä:*"/v1/sessions:recover
\x07Refresh(.quizkeep.api.accounts.v1.RefreshRequest).quizkeep.api.accounts.v1.RefreshResponse"$ÂóÓä:*"/v1/sessions:refresh
\x07SignOut(.quizkeep.api.accounts.v1.SignOutRequest).quizkeep.api.accounts.v1.SignOutResponse"$ÂóÓä:*"/v1/sessions:signOut

GetAccount+.quizkeep.api.accounts.v1.GetAccountRequest,.quizkeep.api.accounts.v1.GetAccountResponse"\x1BÂóÓä\r\v/v1/account
\rUpdateAccount..quizkeep.api.accounts.v1.UpdateAccountRequest/.quizkeep.api.accounts.v1.UpdateAccountResponse"\x1BÂóÓä:*2\v/v1/account
\bSetEmail).quizkeep.api.accounts.v1.SetEmailRequest*.quizkeep.api.accounts.v1.SetEmailResponse"(Âóô2Óä:*"/v1/account:setEmail£
ChangePassword/.quizkeep.api.accounts.v1.ChangePasswordRequest0.quizkeep.api.accounts.v1.ChangePasswordResponse".ÂóôdÓä:*"/v1/account:changePassword©
RequestPasswordReset5.quizkeep.api.accounts.v1.RequestPasswordResetRequest6.quizkeep.api.accounts.v1.RequestPasswordResetResponse""ÂóÓä:*"/v1/passwordResets¡
\rResetPassword..quizkeep.api.accounts.v1.ResetPasswordRequest/.quizkeep.api.accounts.v1.ResetPasswordResponse"/Âóô2Óä :*"\x1B/v1/passwordResets:complete
\fLinkIdentity-.quizkeep.api.accounts.v1.LinkIdentityRequest..quizkeep.api.accounts.v1.LinkIdentityResponse"&ÂóÓä\x1B:*"/v1/account/identities£
UnlinkIdentity/.quizkeep.api.accounts.v1.UnlinkIdentityRequest0.quizkeep.api.accounts.v1.UnlinkIdentityResponse".ÂóÓä#*!/v1/account/identities/{provider}
\rExportAccount..quizkeep.api.accounts.v1.ExportAccountRequest/.quizkeep.api.accounts.v1.ExportAccountResponse"&ÂóôdÓä/v1/account:export
\fEraseAccount-.quizkeep.api.accounts.v1.EraseAccountRequest..quizkeep.api.accounts.v1.EraseAccountResponse"!ÂóÓä:*"/v1/account:eraseBV
com.quizkeep.api.accounts.v1B\fAccountProtoPªQuizkeep.Api.Accounts.V1º
QKAccountsbproto3`),[s0,c0]),f6=H(btoa(`
!quizkeep/api/game/v1/result.protoquizkeep.api.game.v1"Â
Answer\f
seat (
option (H\0
number (H\0
\x07time_ms (
raw_ms (
\rlag_credit_ms (\r
right\x07 (\b\f
rank\b ((
hint	 (2.quizkeep.api.game.v1.HintB\x07
given"¾
Feats
\vlands_taken (
lands_defended (
\rtowers_felled (
\rcastles_taken (
towers_repaired (
\rexact_answers (
tie_breaks_won\x07 (

hints_used\b ("ì
\bStanding\f
seat (
	player_id (	\r
place (\r
score (
\rright_answers (0
status (2 .quizkeep.api.game.v1.SeatStatus,
emblem\x07 (2.quizkeep.api.game.v1.Emblem*
feats\b (\v2\x1B.quizkeep.api.game.v1.Feats*t

SeatStatus\x1B
SEAT_STATUS_UNSPECIFIED\0
SEAT_STATUS_PLAYING
SEAT_STATUS_ELIMINATED
SEAT_STATUS_LEFT*C
Emblem
EMBLEM_UNSPECIFIED\0
\vEMBLEM_STAR
\fEMBLEM_SKULLBI
com.quizkeep.api.game.v1B\vResultProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`),[w1]),p6=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PLAYING=1]=`PLAYING`,e[e.ELIMINATED=2]=`ELIMINATED`,e[e.LEFT=3]=`LEFT`,e}({}),m6=H(btoa(`
quizkeep/api/game/v1/view.protoquizkeep.api.game.v1"V
Update
\bsequence (\r
at_ms (+
events (\v2\x1B.quizkeep.api.game.v1.Event"\x07
View
\bsequence (\f
seat (*
setup (\v2\x1B.quizkeep.api.game.v1.Setup-
seats (\v2.quizkeep.api.game.v1.SeatView/
\bholdings (\v2.quizkeep.api.game.v1.Holding*
phase (2\x1B.quizkeep.api.game.v1.Phase\r
round\x07 (/
rounds\b (\v2.quizkeep.api.game.v1.TurnOrder,
prompt	 (\v2.quizkeep.api.game.v1.Prompt
\vdeadline_ms
 (0

own_answer\v (\v2.quizkeep.api.game.v1.Answer0
\bown_hint\f (\v2.quizkeep.api.game.v1.HintUsed/
\vspent_hints\r (2.quizkeep.api.game.v1.Hint,
reveal (\v2.quizkeep.api.game.v1.Reveal/
marks (\v2 .quizkeep.api.game.v1.LandChosen.
dice (\v2 .quizkeep.api.game.v1.DiceRolled,
attack (\v2.quizkeep.api.game.v1.Attack0
repair (\v2 .quizkeep.api.game.v1.LandChosen9
\rclock_stopped (\v2".quizkeep.api.game.v1.ClockStopped0
\bfinished (\v2.quizkeep.api.game.v1.Finished.
\x07aborted (\v2.quizkeep.api.game.v1.Aborted"p
\bSeatView\r
score (0
status (2 .quizkeep.api.game.v1.SeatStatus
	connected (\b
\banswered (\b"
Reveal,
prompt (\v2.quizkeep.api.game.v1.Prompt4
closed (\v2$.quizkeep.api.game.v1.QuestionClosed/
duel (\v2!.quizkeep.api.game.v1.DuelDecidedBG
com.quizkeep.api.game.v1B	ViewProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`),[H(btoa(`
 quizkeep/api/game/v1/event.protoquizkeep.api.game.v1"¬\r
Event/
\bholdings (\v2.quizkeep.api.game.v1.Holding
scores (.
opened (\v2.quizkeep.api.game.v1.OpenedH\00
\x07started (\v2.quizkeep.api.game.v1.StartedH\0A
presence_changed (\v2%.quizkeep.api.game.v1.PresenceChangedH\07
\vphase_began (\v2 .quizkeep.api.game.v1.PhaseBeganH\07
\vround_began\x07 (\v2 .quizkeep.api.game.v1.RoundBeganH\05
\rprompt_opened\b (\v2.quizkeep.api.game.v1.PromptH\02
\banswered	 (\v2.quizkeep.api.game.v1.AnsweredH\07
\vanswer_late
 (\v2 .quizkeep.api.game.v1.AnswerLateH\03
	hint_used\v (\v2.quizkeep.api.game.v1.HintUsedH\0?
question_closed\f (\v2$.quizkeep.api.game.v1.QuestionClosedH\09
\rcastle_placed\r (\v2 .quizkeep.api.game.v1.LandChosenH\07
\vland_picked (\v2 .quizkeep.api.game.v1.LandChosenH\07
\vland_marked (\v2 .quizkeep.api.game.v1.LandChosenH\07
\vdice_rolled (\v2 .quizkeep.api.game.v1.DiceRolledH\07
attack_declared (\v2.quizkeep.api.game.v1.AttackH\09
\fduel_decided (\v2!.quizkeep.api.game.v1.DuelDecidedH\03
\vcastle_fell (\v2.quizkeep.api.game.v1.AttackH\08
\frepair_began (\v2 .quizkeep.api.game.v1.LandChosenH\0:
tower_repaired (\v2 .quizkeep.api.game.v1.LandChosenH\05

turn_ended (\v2.quizkeep.api.game.v1.TurnEndedH\01
\bseat_out (\v2.quizkeep.api.game.v1.SeatOutH\0.
paused (\v2.quizkeep.api.game.v1.PausedH\0;
\rclock_stopped (\v2".quizkeep.api.game.v1.ClockStoppedH\0;
\rclock_resumed (\v2".quizkeep.api.game.v1.ClockResumedH\02
\bfinished\x1B (\v2.quizkeep.api.game.v1.FinishedH\00
\x07aborted (\v2.quizkeep.api.game.v1.AbortedH\08
\rpicks_awarded (\v2.quizkeep.api.game.v1.TurnOrderH\07
\vpause_ended (\v2 .quizkeep.api.game.v1.PauseEndedH\07
\vtie_settled (\v2 .quizkeep.api.game.v1.TieSettledH\0B
kind"q
\x07Holding\f
land (\f
seat (\r
worth (\r
price (\r
bonus (
towers (\r
ruins\x07 (\b"X
Opened*
setup (\v2\x1B.quizkeep.api.game.v1.Setup
\vstart_by_ms (\r
at_ms ("	
\x07Started"A
PresenceChanged\f
seat (
	connected (\b\r
at_ms ("
	TurnOrder\r
seats ("i

PhaseBegan*
phase (2\x1B.quizkeep.api.game.v1.Phase/
rounds (\v2.quizkeep.api.game.v1.TurnOrder"\x1B

RoundBegan\r
round ("Y
\bAnswered
	prompt_id (\f
seat (,
answer (\v2.quizkeep.api.game.v1.Answer"a

AnswerLate
	prompt_id (,
answer (\v2.quizkeep.api.game.v1.Answer

late_by_ms ("
\bHintUsed
	prompt_id (\f
seat ((
hint (2.quizkeep.api.game.v1.Hint
removed_options (
audience_percents ("
QuestionClosed
	prompt_id (
\fright_option (H\0
\fright_number (H\0-
\x07answers (\v2.quizkeep.api.game.v1.AnswerB
key"8

LandChosen\f
seat (\f
land (
by_lot (\b"

DiceRolled\f
dice ("J
Attack
\battacker (
\bdefender (\f
land (
by_lot (\b"¥
\vDuelDecided,
attack (\v2.quizkeep.api.game.v1.Attack2
\x07verdict (2!.quizkeep.api.game.v1.DuelVerdict\r
siege (\b
	tie_break (\b

by_default (\b"
	TurnEnded\f
seat ("y
\x07SeatOut\f
seat (0
status (2 .quizkeep.api.game.v1.SeatStatus
\bresigned (\b\r
at_ms (\r
order (",
Paused
\buntil_ms (
\bsince_ms ("\f

PauseEnded"J

TieSettled\r
seats (-
\x07emblems (2.quizkeep.api.game.v1.Emblem"x
\fClockStopped
\bsince_ms (0
cause (2!.quizkeep.api.game.v1.OutageCause\r
at_ms (
\rabandon_at_ms ("4
\fClockResumed
\x07from_ms (
\vdeadline_ms ("\`
\bFinished1
	standings (\v2.quizkeep.api.game.v1.Standing
\vreached_war (\b\f
seed (\f"<
\x07Aborted1
reason (2!.quizkeep.api.game.v1.AbortReason*­
Phase
PHASE_UNSPECIFIED\0
\rPHASE_CASTLES
PHASE_EXPANSION
PHASE_DECIDING_ROLL
PHASE_CONQUEST
PHASE_FREE_LANDS\r
	PHASE_WAR
PHASE_FINAL_TIE\x07*
\vDuelVerdict
DUEL_VERDICT_UNSPECIFIED\0
DUEL_VERDICT_ATTACKER_WINS
DUEL_VERDICT_DEFENDER_WINS 
DUEL_VERDICT_NOTHING_CHANGES*
\vOutageCause
OUTAGE_CAUSE_UNSPECIFIED\0
OUTAGE_CAUSE_TAKEOVER
OUTAGE_CAUSE_STALL!
OUTAGE_CAUSE_CONNECTIONS_LOST*Ñ
\vAbortReason
ABORT_REASON_UNSPECIFIED\0
ABORT_REASON_NO_DECK
ABORT_REASON_NOBODY_CAME 
ABORT_REASON_NOBODY_RETURNED
ABORT_REASON_OPERATOR
ABORT_REASON_FAULT
ABORT_REASON_NO_MAPBH
com.quizkeep.api.game.v1B
EventProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`),[w1,f6,r0]),w1,f6,r0]),h6=e_(m6,1),g6=e_(m6,2),_6=e_(m6,3);function v6(e){return B(h6,{seat:e})}function y6(e,t){return t.events.reduce(b6,{...e,sequence:t.sequence})}function b6(e,t){let n={...e,holdings:t.holdings.reduce(T6,e.holdings)};return t.scores.length&&(n.seats=n.seats.map((e,n)=>({...e,score:t.scores[n]??e.score}))),{...n,...x6(n,t)??S6(n,t)??C6(n,t)}}function x6(e,{kind:t}){switch(t.case){case`promptOpened`:return{prompt:t.value,deadlineMs:t.value.deadlineMs,reveal:void 0,dice:void 0};case`answered`:return{seats:E6(e,t.value.seat,{answered:!0}),...t.value.seat===e.seat&&{ownAnswer:t.value.answer,...eb(e)}};case`hintUsed`:return{ownHint:t.value,spentHints:[...e.spentHints,t.value.hint],...eb(e)};case`questionClosed`:return{reveal:B(_6,{prompt:e.prompt,closed:t.value}),marks:[],...tb(e)};case`paused`:return{deadlineMs:t.value.untilMs};case`pauseEnded`:return tb(e)}}function S6(e,{kind:t}){switch(t.case){case`phaseBegan`:return{phase:t.value.phase,round:0,rounds:t.value.rounds};case`roundBegan`:return{round:t.value.round};case`castlePlaced`:case`landPicked`:return tb(e);case`landMarked`:return{marks:[...e.marks,t.value],...tb(e)};case`diceRolled`:return{dice:t.value};case`attackDeclared`:return{attack:t.value,...tb(e)};case`duelDecided`:return{reveal:{...e.reveal??B(_6),duel:t.value}};case`repairBegan`:return{repair:t.value,...tb(e)};case`turnEnded`:return{attack:void 0,repair:void 0}}}function C6(e,{kind:t}){switch(t.case){case`opened`:{let{setup:e,startByMs:n}=t.value;return{setup:e,seats:(e?.seats??[]).map(()=>B(g6,{status:p6.PLAYING})),deadlineMs:n}}case`started`:return tb(e);case`presenceChanged`:return{seats:E6(e,t.value.seat,{connected:t.value.connected})};case`seatOut`:return w6(e,t.value.seat,t.value.status);case`clockStopped`:return{clockStopped:t.value};case`clockResumed`:{let{deadlineMs:n}=t.value;return{clockStopped:void 0,deadlineMs:n,prompt:e.prompt&&{...e.prompt,deadlineMs:n}}}case`finished`:return{finished:t.value,...nb(e)};case`aborted`:return{aborted:t.value,...nb(e)}}}function w6(e,t,n){let r={...e,seats:E6(e,t,{status:n}),...t===e.seat&&eb(e)},i=r.prompt?.kind===T1.CHOICE||r.prompt?.kind===T1.NUMERIC;return r.prompt?.seats.includes(t)&&!i?{...r,...tb(r)}:r}function T6(e,t){return[...e.filter(({land:e})=>e!==t.land),t].sort((e,t)=>e.land-t.land)}function E6(e,t,n){return e.seats.map((e,r)=>r===t?{...e,...n}:e)}function eb(e){return{prompt:e.prompt&&{...e.prompt,hints:[]}}}function tb(e){return{seats:e.seats.map(e=>({...e,answered:!1})),deadlineMs:0n,prompt:void 0,ownAnswer:void 0,ownHint:void 0}}function nb(e){return{...tb(e),marks:[],attack:void 0,repair:void 0,clockStopped:void 0}}var rb=H(btoa(`
$quizkeep/api/accounts/v1/staff.protoquizkeep.api.accounts.v1"
\fStaffSession5
member (\v2%.quizkeep.api.accounts.v1.StaffMember
\faccess_token (	
\rrefresh_token (	
\rexpires_at_ms ("¨
\vStaffMember
\bstaff_id (	\r
email (	\f
name (	+
roles (2.quizkeep.api.common.v1.Role
\bdisabled (\b
\fhas_password (\b
\rcreated_at_ms\x07 ("

AuditEntry
	action_id (	
\bstaff_id (	

staff_name (	
action (	

subject_id (	\v
why (	\r
at_ms\x07 ("5
SignInStaffRequest\r
email (	
\bpassword (	"N
SignInStaffResponse7
\x07session (\v2&.quizkeep.api.accounts.v1.StaffSession"=
SetStaffPasswordRequest\f
code (	
\fnew_password (	"S
SetStaffPasswordResponse7
\x07session (\v2&.quizkeep.api.accounts.v1.StaffSession",
RefreshStaffRequest
\rrefresh_token (	"O
RefreshStaffResponse7
\x07session (\v2&.quizkeep.api.accounts.v1.StaffSession"
SignOutStaffRequest"
SignOutStaffResponse"H
ChangeStaffPasswordRequest
\fold_password (	
\fnew_password (	"
\x1BChangeStaffPasswordResponse"d
CreateStaffMemberRequest\r
email (	\f
name (	+
roles (2.quizkeep.api.common.v1.Role"|
CreateStaffMemberResponse5
member (\v2%.quizkeep.api.accounts.v1.StaffMember\f
code (	
code_expires_at_ms ("
UpdateStaffMemberRequest
\bstaff_id (	+
roles (2.quizkeep.api.common.v1.Role
\bdisabled (\bH\0\v
why (	B\v
	_disabled"R
UpdateStaffMemberResponse5
member (\v2%.quizkeep.api.accounts.v1.StaffMember")
IssueStaffCodeRequest
\bstaff_id (	"B
IssueStaffCodeResponse\f
code (	
code_expires_at_ms ("@
ListStaffMembersRequest
	page_size (

page_token (	"k
ListStaffMembersResponse6
\x07members (\v2%.quizkeep.api.accounts.v1.StaffMember
next_page_token (	"v
ListAuditEntriesRequest
\bstaff_id (	

subject_id (	
action (	
	page_size (

page_token (	"j
ListAuditEntriesResponse5
\x07entries (\v2$.quizkeep.api.accounts.v1.AuditEntry
next_page_token (	2Î
StaffSessionService
\vSignInStaff,.quizkeep.api.accounts.v1.SignInStaffRequest-.quizkeep.api.accounts.v1.SignInStaffResponse"&Âóô2Óä:*"/v1/staff/sessions­
SetStaffPassword1.quizkeep.api.accounts.v1.SetStaffPasswordRequest2.quizkeep.api.accounts.v1.SetStaffPasswordResponse"2Âóô2Óä#:*"/v1/staff/sessions:setPassword
\fRefreshStaff-.quizkeep.api.accounts.v1.RefreshStaffRequest..quizkeep.api.accounts.v1.RefreshStaffResponse"*ÂóÓä:*"/v1/staff/sessions:refresh
\fSignOutStaff-.quizkeep.api.accounts.v1.SignOutStaffRequest..quizkeep.api.accounts.v1.SignOutStaffResponse",ÂóÓä:*"/v1/staff/sessions:signOut·
ChangeStaffPassword4.quizkeep.api.accounts.v1.ChangeStaffPasswordRequest5.quizkeep.api.accounts.v1.ChangeStaffPasswordResponse"3ÂóÓä&:*"!/v1/staff/sessions:changePassword2Ê
\fStaffService
CreateStaffMember2.quizkeep.api.accounts.v1.CreateStaffMemberRequest3.quizkeep.api.accounts.v1.CreateStaffMemberResponse"!ÂóÓä:*"/v1/staff/membersª
UpdateStaffMember2.quizkeep.api.accounts.v1.UpdateStaffMemberRequest3.quizkeep.api.accounts.v1.UpdateStaffMemberResponse",ÂóÓä!:*2/v1/staff/members/{staff_id}«
IssueStaffCode/.quizkeep.api.accounts.v1.IssueStaffCodeRequest0.quizkeep.api.accounts.v1.IssueStaffCodeResponse"6ÂóÓä+:*"&/v1/staff/members/{staff_id}:issueCode
ListStaffMembers1.quizkeep.api.accounts.v1.ListStaffMembersRequest2.quizkeep.api.accounts.v1.ListStaffMembersResponse"#ÂóÓä/v1/staff/members
ListAuditEntries1.quizkeep.api.accounts.v1.ListAuditEntriesRequest2.quizkeep.api.accounts.v1.ListAuditEntriesResponse" ÂóÓä/v1/staff/auditBT
com.quizkeep.api.accounts.v1B
StaffProtoPªQuizkeep.Api.Accounts.V1º
QKAccountsbproto3`),[s0,c0]),ib=e_(rb,0),ab=p1(rb,0),ob=p1(rb,1),sb=class extends n6{constructor(e){super(e,{key:`quizkeep.staff`,schema:ib,subject:e=>e.member?.staffId??``,refresh:(e,t)=>e.service(ab).refreshStaff({refreshToken:t})})}async signIn(e,t){return await this.service(ab).signInStaff({email:e,password:t}),this}signOut(){return this.endSession(()=>this.service(ab).signOutStaff({}))}},cb=H(btoa(`
&quizkeep/api/accounts/v1/profile.protoquizkeep.api.accounts.v1":
\x07Profile
	player_id (	\f
name (	
erased (\b"-
BatchGetProfilesRequest

player_ids (	"O
BatchGetProfilesResponse3
\bprofiles (\v2!.quizkeep.api.accounts.v1.Profile2¶
ProfileService£
BatchGetProfiles1.quizkeep.api.accounts.v1.BatchGetProfilesRequest2.quizkeep.api.accounts.v1.BatchGetProfilesResponse"(ÂóÓä/v1/profiles:batchGetBV
com.quizkeep.api.accounts.v1B\fProfileProtoPªQuizkeep.Api.Accounts.V1º
QKAccountsbproto3`),[s0,c0]),lb=p1(cb,0),ub=H(btoa(`
&quizkeep/api/accounts/v1/friends.protoquizkeep.api.accounts.v1"
Friend
	player_id (	\f
name (	6
status (2&.quizkeep.api.accounts.v1.FriendStatus
online (\b
\bsince_ms (":
AddFriendRequest
	player_id (	
\vfriend_code (	"E
AddFriendResponse0
friend (\v2 .quizkeep.api.accounts.v1.Friend"(
RemoveFriendRequest
	player_id (	"
RemoveFriendResponse"s
ListFriendsRequest6
status (2&.quizkeep.api.accounts.v1.FriendStatus
	page_size (

page_token (	"a
ListFriendsResponse1
\x07friends (\v2 .quizkeep.api.accounts.v1.Friend
next_page_token (	"
StayOnlineRequest".
StayOnlineResponse
requests_waiting ("'
BlockPlayerRequest
	player_id (	"
BlockPlayerResponse")
UnblockPlayerRequest
	player_id (	"
UnblockPlayerResponse":
ListBlocksRequest
	page_size (

page_token (	"a
ListBlocksResponse2
\x07players (\v2!.quizkeep.api.accounts.v1.Profile
next_page_token (	"
ReportPlayerRequest
	player_id (	2
\x07offence (2!.quizkeep.api.accounts.v1.Offence
\bmatch_id (	
\x07comment (	")
ReportPlayerResponse
	report_id (	*|
\fFriendStatus
FRIEND_STATUS_UNSPECIFIED\0
FRIEND_STATUS_FRIENDS
FRIEND_STATUS_SENT
FRIEND_STATUS_RECEIVED*u
\x07Offence
OFFENCE_UNSPECIFIED\0
\fOFFENCE_NAME
OFFENCE_CHEATING
OFFENCE_HARASSMENT
\rOFFENCE_OTHER2ÿ\b
\rFriendService
	AddFriend*.quizkeep.api.accounts.v1.AddFriendRequest+.quizkeep.api.accounts.v1.AddFriendResponse"\x1BÂóÓä:*"\v/v1/friends
\fRemoveFriend-.quizkeep.api.accounts.v1.RemoveFriendRequest..quizkeep.api.accounts.v1.RemoveFriendResponse"$ÂóÓä*/v1/friends/{player_id}
\vListFriends,.quizkeep.api.accounts.v1.ListFriendsRequest-.quizkeep.api.accounts.v1.ListFriendsResponse"\x1BÂóÓä\r\v/v1/friends

StayOnline+.quizkeep.api.accounts.v1.StayOnlineRequest,.quizkeep.api.accounts.v1.StayOnlineResponse"&ÂóÓä\x1B:*"/v1/friends:stayOnline
\vBlockPlayer,.quizkeep.api.accounts.v1.BlockPlayerRequest-.quizkeep.api.accounts.v1.BlockPlayerResponse"ÂóÓä:*"
/v1/blocks
\rUnblockPlayer..quizkeep.api.accounts.v1.UnblockPlayerRequest/.quizkeep.api.accounts.v1.UnblockPlayerResponse"#ÂóÓä*/v1/blocks/{player_id}

ListBlocks+.quizkeep.api.accounts.v1.ListBlocksRequest,.quizkeep.api.accounts.v1.ListBlocksResponse"ÂóÓä\f
/v1/blocks
\fReportPlayer-.quizkeep.api.accounts.v1.ReportPlayerRequest..quizkeep.api.accounts.v1.ReportPlayerResponse"!ÂóÓä:*"/v1/playerReportsBV
com.quizkeep.api.accounts.v1B\fFriendsProtoPªQuizkeep.Api.Accounts.V1º
QKAccountsbproto3`),[s0,cb,c0]),db=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.NAME=1]=`NAME`,e[e.CHEATING=2]=`CHEATING`,e[e.HARASSMENT=3]=`HARASSMENT`,e[e.OTHER=4]=`OTHER`,e}({}),fb=p1(H(btoa(`
)quizkeep/api/accounts/v1/moderation.protoquizkeep.api.accounts.v1"²
\fPlayerRecord2
\x07account (\v2!.quizkeep.api.accounts.v1.Account
last_seen_at_ms (*
ban (\v2.quizkeep.api.accounts.v1.Ban
\fopen_reports (
\vreset_names (	"$
Ban
\buntil_ms (\v
why (	"Ó
\fPlayerReport
	report_id (	3
\breporter (\v2!.quizkeep.api.accounts.v1.Profile1
player (\v2!.quizkeep.api.accounts.v1.Profile
	name_then (	2
\x07offence (2!.quizkeep.api.accounts.v1.Offence
\bmatch_id (	
\x07comment\x07 (	
\rcreated_at_ms\b (
\fclosed_at_ms	 (
\fclosed_by_id
 (	
upheld\v (\b\v
why\f (	"J
FindPlayersRequest\r
query (	
	page_size (

page_token (	"g
FindPlayersResponse7
\x07players (\v2&.quizkeep.api.accounts.v1.PlayerRecord
next_page_token (	"%
GetPlayerRequest
	player_id (	"K
GetPlayerResponse6
player (\v2&.quizkeep.api.accounts.v1.PlayerRecord"2
ResetNameRequest
	player_id (	\v
why (	"K
ResetNameResponse6
player (\v2&.quizkeep.api.accounts.v1.PlayerRecord"D
BanPlayerRequest
	player_id (	
\buntil_ms (\v
why (	"K
BanPlayerResponse6
player (\v2&.quizkeep.api.accounts.v1.PlayerRecord"0
LiftBanRequest
	player_id (	\v
why (	"I
LiftBanResponse6
player (\v2&.quizkeep.api.accounts.v1.PlayerRecord":
IssueRecoveryCodeRequest
	player_id (	\v
why (	"@
IssueRecoveryCodeResponse\f
code (	
\rexpires_at_ms ("<
ExportPlayerAccountRequest
	player_id (	\v
why (	"+
\x1BExportPlayerAccountResponse\f
json (	"4
ErasePlayerRequest
	player_id (	\v
why (	"
ErasePlayerResponse"d
ListPlayerReportsRequest
closed (\b
	player_id (	
	page_size (

page_token (	"m
ListPlayerReportsResponse7
\x07reports (\v2&.quizkeep.api.accounts.v1.PlayerReport
next_page_token (	"J
ClosePlayerReportRequest
	report_id (	
upheld (\b\v
why (	"S
ClosePlayerReportResponse6
report (\v2&.quizkeep.api.accounts.v1.PlayerReport2\r
ModerationService
\vFindPlayers,.quizkeep.api.accounts.v1.FindPlayersRequest-.quizkeep.api.accounts.v1.FindPlayersResponse"!ÂóÓä/v1/staff/players
	GetPlayer*.quizkeep.api.accounts.v1.GetPlayerRequest+.quizkeep.api.accounts.v1.GetPlayerResponse"-ÂóÓä/v1/staff/players/{player_id}
	ResetName*.quizkeep.api.accounts.v1.ResetNameRequest+.quizkeep.api.accounts.v1.ResetNameResponse"7ÂóÓä,:*"'/v1/staff/players/{player_id}:resetName
	BanPlayer*.quizkeep.api.accounts.v1.BanPlayerRequest+.quizkeep.api.accounts.v1.BanPlayerResponse"1ÂóÓä&:*"!/v1/staff/players/{player_id}:ban
\x07LiftBan(.quizkeep.api.accounts.v1.LiftBanRequest).quizkeep.api.accounts.v1.LiftBanResponse"5ÂóÓä*:*"%/v1/staff/players/{player_id}:liftBan½
IssueRecoveryCode2.quizkeep.api.accounts.v1.IssueRecoveryCodeRequest3.quizkeep.api.accounts.v1.IssueRecoveryCodeResponse"?ÂóÓä4:*"//v1/staff/players/{player_id}:issueRecoveryCode¸
ExportPlayerAccount4.quizkeep.api.accounts.v1.ExportPlayerAccountRequest5.quizkeep.api.accounts.v1.ExportPlayerAccountResponse"4ÂóÓä):*"$/v1/staff/players/{player_id}:export
\vErasePlayer,.quizkeep.api.accounts.v1.ErasePlayerRequest-.quizkeep.api.accounts.v1.ErasePlayerResponse"3ÂóÓä(:*"#/v1/staff/players/{player_id}:erase¥
ListPlayerReports2.quizkeep.api.accounts.v1.ListPlayerReportsRequest3.quizkeep.api.accounts.v1.ListPlayerReportsResponse"'ÂóÓä/v1/staff/playerReports·
ClosePlayerReport2.quizkeep.api.accounts.v1.ClosePlayerReportRequest3.quizkeep.api.accounts.v1.ClosePlayerReportResponse"9ÂóÓä.:*")/v1/staff/playerReports/{report_id}:closeBY
com.quizkeep.api.accounts.v1BModerationProtoPªQuizkeep.Api.Accounts.V1º
QKAccountsbproto3`),[s0,d6,ub,cb,c0]),0),pb=p1(H(btoa(`
#quizkeep/api/match/v1/archive.protoquizkeep.api.match.v1"
\fMatchSummary
\bmatch_id (	(
mode (2.quizkeep.api.game.v1.Mode

player_ids (	
\rcreated_at_ms (
\vended_at_ms (
voided (\b,
origin\x07 (2.quizkeep.api.game.v1.Origin2
\x07choices\b (\v2!.quizkeep.api.game.v1.RoomChoices
	abandoned	 (\b":
	StoryLine
\bsequence (\r
at_ms (\f
text (	"
\x07Arrival,
answer (\v2.quizkeep.api.game.v1.Answer\f
late (\b
\bsequence (\r
at_ms (
\rround_trip_ms (
\btrace_id (	"Ì
QuestionReview,
prompt (\v2.quizkeep.api.game.v1.Prompt(
card (\v2.quizkeep.api.game.v1.Card
opened_sequence (
closed_sequence (0
\barrivals (\v2.quizkeep.api.match.v1.Arrival"\`
FindMatchesRequest
\bmatch_id (	
	player_id (	
	page_size (

page_token (	"d
FindMatchesResponse4
\x07matches (\v2#.quizkeep.api.match.v1.MatchSummary
next_page_token (	"X
ReviewMatchRequest
\bmatch_id (	
seat (H\0
\fplayer_names (	B\x07
_seat"°
ReviewMatchResponse2
match (\v2#.quizkeep.api.match.v1.MatchSummary\r
fault (	
\blog_hash (\f
\rdecided_again (\b-
\x07updates (\v2.quizkeep.api.game.v1.Update/
story (\v2 .quizkeep.api.match.v1.StoryLine8
	questions\x07 (\v2%.quizkeep.api.match.v1.QuestionReview
\vgrafana_url\b (	"1
VoidMatchRequest
\bmatch_id (	\v
why (	"G
VoidMatchResponse2
match (\v2#.quizkeep.api.match.v1.MatchSummary2Ì
ArchiveService
\vFindMatches).quizkeep.api.match.v1.FindMatchesRequest*.quizkeep.api.match.v1.FindMatchesResponse""ÂóÓä/v1/staff/matches
\vReviewMatch).quizkeep.api.match.v1.ReviewMatchRequest*.quizkeep.api.match.v1.ReviewMatchResponse"4ÂóÓä%#/v1/staff/matches/{match_id}/review
	VoidMatch'.quizkeep.api.match.v1.VoidMatchRequest(.quizkeep.api.match.v1.VoidMatchResponse"1ÂóÓä&:*"!/v1/staff/matches/{match_id}:voidBM
com.quizkeep.api.match.v1B\fArchiveProtoPªQuizkeep.Api.Match.V1º\x07QKMatchbproto3`),[s0,c0,t0,w1,f6,r0,m6]),0),mb=H(btoa(`
#quizkeep/api/match/v1/dispute.protoquizkeep.api.match.v1"^
\x07Redress
\rlife_refunded (\b\r
coins (
\fmatch_voided (\b
question_mended (\b"Ï
\x07Dispute

dispute_id (	
\bmatch_id (	
	prompt_id (
\rquestion_text (	3
	grievance (2 .quizkeep.api.match.v1.Grievance
\x07comment (	
\fopened_at_ms\x07 (4
status\b (2$.quizkeep.api.match.v1.DisputeStatus\r
reply	 (	/
\x07redress
 (\v2.quizkeep.api.match.v1.Redress
\rsettled_at_ms\v (Q
translated_replies\f (\v25.quizkeep.api.match.v1.Dispute.TranslatedRepliesEntry8
TranslatedRepliesEntry\v
key (	\r
value (	:8"
OpenDisputeRequest
\bmatch_id (	
	prompt_id (3
	grievance (2 .quizkeep.api.match.v1.Grievance
\x07comment (	"F
OpenDisputeResponse/
\x07dispute (\v2.quizkeep.api.match.v1.Dispute"N
ListDisputesRequest
\bmatch_id (	
	page_size (

page_token (	"x
ListDisputesResponse0
\bdisputes (\v2.quizkeep.api.match.v1.Dispute
next_page_token (	
\rtoo_many_open (\b*²
	Grievance
GRIEVANCE_UNSPECIFIED\0
GRIEVANCE_TIMING
GRIEVANCE_CONNECTION
GRIEVANCE_QUESTION
GRIEVANCE_CHEATING
GRIEVANCE_REWARDS
GRIEVANCE_OTHER*
\rDisputeStatus
DISPUTE_STATUS_UNSPECIFIED\0
DISPUTE_STATUS_OPEN
DISPUTE_STATUS_UPHELD
DISPUTE_STATUS_DISMISSED2¡
DisputeService
\vOpenDispute).quizkeep.api.match.v1.OpenDisputeRequest*.quizkeep.api.match.v1.OpenDisputeResponse" ÂóôÓä:*"\f/v1/disputes
\fListDisputes*.quizkeep.api.match.v1.ListDisputesRequest+.quizkeep.api.match.v1.ListDisputesResponse"ÂóÓä\f/v1/disputesBM
com.quizkeep.api.match.v1B\fDisputeProtoPªQuizkeep.Api.Match.V1º\x07QKMatchbproto3`),[s0,c0]),hb=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.TIMING=1]=`TIMING`,e[e.CONNECTION=2]=`CONNECTION`,e[e.QUESTION=3]=`QUESTION`,e[e.CHEATING=4]=`CHEATING`,e[e.REWARDS=5]=`REWARDS`,e[e.OTHER=6]=`OTHER`,e}({}),gb=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OPEN=1]=`OPEN`,e[e.UPHELD=2]=`UPHELD`,e[e.DISMISSED=3]=`DISMISSED`,e}({}),_b=H(btoa(`
#quizkeep/api/match/v1/finding.protoquizkeep.api.match.v1"Ê
\x07Finding0
kind (2".quizkeep.api.match.v1.FindingKind\f
text (	
\bsequence (
	prompt_id (
seat (H\0
amount (
at_disputed_question\x07 (\b
\brival_id\b (	B\x07
_seat*±
\vFindingKind
FINDING_KIND_UNSPECIFIED\0
FINDING_KIND_LATE_ANSWER
FINDING_KIND_TIE_BY_TIME 
FINDING_KIND_LOST_CONNECTION
FINDING_KIND_OUTAGE#
FINDING_KIND_QUESTION_CORRECTED"
FINDING_KIND_QUESTION_REPORTED
FINDING_KIND_TOO_FAST\x07
FINDING_KIND_LAG_OVER_CAP\b
FINDING_KIND_ABORTED	
\x1BFINDING_KIND_ANSWER_IN_TIME

FINDING_KIND_NO_ANSWER\v
FINDING_KIND_UNCHECKED\f
FINDING_KIND_BANNED\rBM
com.quizkeep.api.match.v1B\fFindingProtoPªQuizkeep.Api.Match.V1º\x07QKMatchbproto3`)),vb=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.LATE_ANSWER=1]=`LATE_ANSWER`,e[e.TIE_BY_TIME=2]=`TIE_BY_TIME`,e[e.LOST_CONNECTION=3]=`LOST_CONNECTION`,e[e.OUTAGE=4]=`OUTAGE`,e[e.QUESTION_CORRECTED=5]=`QUESTION_CORRECTED`,e[e.QUESTION_REPORTED=6]=`QUESTION_REPORTED`,e[e.TOO_FAST=7]=`TOO_FAST`,e[e.LAG_OVER_CAP=8]=`LAG_OVER_CAP`,e[e.ABORTED=9]=`ABORTED`,e[e.ANSWER_IN_TIME=10]=`ANSWER_IN_TIME`,e[e.NO_ANSWER=11]=`NO_ANSWER`,e[e.UNCHECKED=12]=`UNCHECKED`,e[e.BANNED=13]=`BANNED`,e}({}),yb=H(btoa(`
'quizkeep/api/questions/v1/reports.protoquizkeep.api.questions.v1"
ReportQuestionRequest
\vquestion_id (	
\bmatch_id (	7
	complaint (2$.quizkeep.api.questions.v1.Complaint
\x07comment (	"
ReportQuestionResponse*¢
	Complaint
COMPLAINT_UNSPECIFIED\0
COMPLAINT_WRONG_ANSWER
COMPLAINT_UNCLEAR
COMPLAINT_BAD_WORDING
COMPLAINT_OFFENSIVE
COMPLAINT_OTHER2Ã
QuestionReportService©
ReportQuestion0.quizkeep.api.questions.v1.ReportQuestionRequest1.quizkeep.api.questions.v1.ReportQuestionResponse"2ÂóÓä':*""/v1/questions/{question_id}:reportBY
com.quizkeep.api.questions.v1B\fReportsProtoPªQuizkeep.Api.Questions.V1º\vQKQuestionsbproto3`),[s0,c0]),bb=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.WRONG_ANSWER=1]=`WRONG_ANSWER`,e[e.UNCLEAR=2]=`UNCLEAR`,e[e.BAD_WORDING=3]=`BAD_WORDING`,e[e.OFFENSIVE=4]=`OFFENSIVE`,e[e.OTHER=5]=`OTHER`,e}({}),xb=H(btoa(`
(quizkeep/api/questions/v1/question.protoquizkeep.api.questions.v1"¾
QuestionContentJ
\bwordings (\v28.quizkeep.api.questions.v1.QuestionContent.WordingsEntry
\fright_option (H\0
\fright_number (H\0
\bcategory (	4

difficulty (2 .quizkeep.api.game.v1.Difficulty
\btemplate (	N
\rWordingsEntry\v
key (	,
value (\v2.quizkeep.api.game.v1.Wording:8B
key"
\fBankQuestion
\vquestion_id (	
\x07version (;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent
\x07retired (\b=
measured_difficulty (2 .quizkeep.api.game.v1.Difficulty
\x07answers (\r
votes\x07 (
\fopen_reports\b (
	import_id	 (	"¦
QuestionVersion
\x07version (;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent
\bstaff_id (	\v
why (	
\rcreated_at_ms (
\x07reports ("
QuestionReport
\x07version (7
	complaint (2$.quizkeep.api.questions.v1.Complaint
\x07comment (	
reported_at_ms ("
Import
	import_id (	
source (	
\bstaff_id (	
imported_at_ms (\r
added (
	corrected (
\x07retired\x07 (\bBZ
com.quizkeep.api.questions.v1B\rQuestionProtoPªQuizkeep.Api.Questions.V1º\vQKQuestionsbproto3`),[t0,yb]),Sb=H(btoa(`
#quizkeep/api/match/v1/verdict.protoquizkeep.api.match.v1"ü
Ruling\r
reply (	\v
why (	
\vrefund_life (\b\r
coins (

void_match (\b
retire_question (\bH\0=
correct_question\x07 (\v2!.quizkeep.api.match.v1.CorrectionH\0,
ban\b (\v2.quizkeep.api.match.v1.BanOrderP
translated_replies	 (\v24.quizkeep.api.match.v1.Ruling.TranslatedRepliesEntry8
TranslatedRepliesEntry\v
key (	\r
value (	:8B

\bquestion"Z

Correction
\x07version (;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent"+
\bBanOrder
	player_id (	\f
days ("¸
Remedy/
kind (2!.quizkeep.api.match.v1.RemedyKind
	player_id (	
\bmatch_id (	
\vquestion_id (	3
status (2#.quizkeep.api.match.v1.RemedyStatus
remark (	"Þ
\x07Verdict

verdict_id (	
\bstaff_id (	-
ruling (\v2.quizkeep.api.match.v1.Ruling
\bcase_ids (	/
\bremedies (\v2.quizkeep.api.match.v1.Remedy
\x07caveats (	
\vgiven_at_ms\x07 (
\rcolleague_ids\b (	"
PreviewVerdictRequest
\x07case_id (	H\0
\vquestion_id (	H\0
	outage_id (	H\0-
ruling (\v2.quizkeep.api.match.v1.RulingB\x07
cases"I
PreviewVerdictResponse/
\x07verdict (\v2.quizkeep.api.match.v1.Verdict"(
GiveVerdictRequest

verdict_id (	"F
GiveVerdictResponse/
\x07verdict (\v2.quizkeep.api.match.v1.Verdict*×

RemedyKind\x1B
REMEDY_KIND_UNSPECIFIED\0\x1B
REMEDY_KIND_REFUND_LIFE\x1B
REMEDY_KIND_GRANT_COINS
REMEDY_KIND_VOID_MATCH
\x1BREMEDY_KIND_RETIRE_QUESTION 
REMEDY_KIND_CORRECT_QUESTION
REMEDY_KIND_BAN*{
\fRemedyStatus
REMEDY_STATUS_UNSPECIFIED\0
REMEDY_STATUS_PENDING
REMEDY_STATUS_DONE
REMEDY_STATUS_REFUSED2É
VerdictService
PreviewVerdict,.quizkeep.api.match.v1.PreviewVerdictRequest-.quizkeep.api.match.v1.PreviewVerdictResponse"*ÂóÓä:*"/v1/staff/verdicts:preview
\vGiveVerdict).quizkeep.api.match.v1.GiveVerdictRequest*.quizkeep.api.match.v1.GiveVerdictResponse"4ÂóÓä):*"$/v1/staff/verdicts/{verdict_id}:giveBM
com.quizkeep.api.match.v1B\fVerdictProtoPªQuizkeep.Api.Match.V1º\x07QKMatchbproto3`),[s0,c0,xb]),Cb=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.REFUND_LIFE=1]=`REFUND_LIFE`,e[e.GRANT_COINS=2]=`GRANT_COINS`,e[e.VOID_MATCH=3]=`VOID_MATCH`,e[e.RETIRE_QUESTION=4]=`RETIRE_QUESTION`,e[e.CORRECT_QUESTION=5]=`CORRECT_QUESTION`,e[e.BAN=6]=`BAN`,e}({}),wb=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PENDING=1]=`PENDING`,e[e.DONE=2]=`DONE`,e[e.REFUSED=3]=`REFUSED`,e}({}),Tb=p1(Sb,0),Eb=H(btoa(`
 quizkeep/api/match/v1/case.protoquizkeep.api.match.v1"ï
Case/
\x07dispute (\v2.quizkeep.api.match.v1.Dispute
	player_id (	\f
seat (
\fopened_by_id (	
\vassignee_id (	
\bexamined (\b0
\bfindings\x07 (\v2.quizkeep.api.match.v1.Finding
\vquestion_id\b (	
	outage_id	 (	"5
Note
\bstaff_id (	\f
text (	\r
at_ms ("
	CaseGroup
\vquestion_id (	H\0
	outage_id (	H\0

open_cases (
\rquestion_text (	
\foutage_at_ms (B\x07
about"
OpenCaseRequest
	player_id (	
\bmatch_id (	
	prompt_id (3
	grievance (2 .quizkeep.api.match.v1.Grievance
\x07comment (	\v
why (	"=
OpenCaseResponse)
case (\v2\x1B.quizkeep.api.match.v1.Case"Ì
ListCasesRequest/
shelf (2 .quizkeep.api.match.v1.CaseShelf
	player_id (	
\bmatch_id (	
\vassignee_id (	
\vquestion_id (	
	outage_id (	
	page_size\x07 (

page_token\b (	"X
ListCasesResponse*
cases (\v2\x1B.quizkeep.api.match.v1.Case
next_page_token (	"
ListCaseGroupsRequest"J
ListCaseGroupsResponse0
groups (\v2 .quizkeep.api.match.v1.CaseGroup"!
GetCaseRequest
\x07case_id (	"
GetCaseResponse)
case (\v2\x1B.quizkeep.api.match.v1.Case*
notes (\v2\x1B.quizkeep.api.match.v1.Note/
\x07verdict (\v2.quizkeep.api.match.v1.Verdict"9
AssignCaseRequest
\x07case_id (	
\vassignee_id (	"?
AssignCaseResponse)
case (\v2\x1B.quizkeep.api.match.v1.Case"C
AddNoteRequest
\x07case_id (	

request_id (	\f
text (	"<
AddNoteResponse)
note (\v2\x1B.quizkeep.api.match.v1.Note*h
	CaseShelf
CASE_SHELF_UNSPECIFIED\0
CASE_SHELF_OPEN
CASE_SHELF_SETTLED
CASE_SHELF_ALL2Ê
\vCaseService|
\bOpenCase&.quizkeep.api.match.v1.OpenCaseRequest'.quizkeep.api.match.v1.OpenCaseResponse"ÂóÓä:*"/v1/staff/cases
	ListCases'.quizkeep.api.match.v1.ListCasesRequest(.quizkeep.api.match.v1.ListCasesResponse"ÂóÓä/v1/staff/cases
ListCaseGroups,.quizkeep.api.match.v1.ListCaseGroupsRequest-.quizkeep.api.match.v1.ListCaseGroupsResponse"$ÂóÓä/v1/staff/caseGroups
\x07GetCase%.quizkeep.api.match.v1.GetCaseRequest&.quizkeep.api.match.v1.GetCaseResponse")ÂóÓä\x1B/v1/staff/cases/{case_id}

AssignCase(.quizkeep.api.match.v1.AssignCaseRequest).quizkeep.api.match.v1.AssignCaseResponse"0ÂóÓä%:*" /v1/staff/cases/{case_id}:assign
\x07AddNote%.quizkeep.api.match.v1.AddNoteRequest&.quizkeep.api.match.v1.AddNoteResponse"/ÂóÓä$:*"/v1/staff/cases/{case_id}/notesBJ
com.quizkeep.api.match.v1B	CaseProtoPªQuizkeep.Api.Match.V1º\x07QKMatchbproto3`),[s0,c0,mb,_b,Sb]),e8=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OPEN=1]=`OPEN`,e[e.SETTLED=2]=`SETTLED`,e[e.ALL=3]=`ALL`,e}({}),t8=p1(Eb,0),n8=H(btoa(`
(quizkeep/api/progression/v1/ledger.proto\x1Bquizkeep.api.progression.v1"­
\vLedgerEntry
\bentry_id (1
asset (2".quizkeep.api.progression.v1.Asset\r
scope (	
amount (
\x07balance (1
cause (2".quizkeep.api.progression.v1.Cause
detail\x07 (	B
names\b (\v23.quizkeep.api.progression.v1.LedgerEntry.NamesEntry
\bmatch_id	 (	\r
at_ms
 (
\bstaff_id\v (	\v
why\f (	4
\breverses\r (2".quizkeep.api.progression.v1.Cause,

NamesEntry\v
key (	\r
value (	:8*½
Asset
ASSET_UNSPECIFIED\0
\vASSET_LIVES
\vASSET_STOCK\f
\bASSET_XP
\vASSET_COINS
\vASSET_STARS
\fASSET_SKULLS
\fASSET_RATING\x07
ASSET_WEEK_POINTS\b
\fASSET_CASTLE	*³
Cause
CAUSE_UNSPECIFIED\0
CAUSE_STOCK_SET
CAUSE_DAY_REFILL
CAUSE_TIMED_REFILL
CAUSE_MATCH_STARTED
CAUSE_MATCH_FINISHED
CAUSE_RIGHT_ANSWERS
\vCAUSE_PLACE\x07
CAUSE_FIRST_MATCH\b
\fCAUSE_HALVED	
CAUSE_FIRST_WIN

\vCAUSE_QUEST\v
CAUSE_ACHIEVEMENT\f
\vCAUSE_LEVEL\r
CAUSE_FINAL_TIE
\vCAUSE_CHEST
CAUSE_PURCHASE
CAUSE_MATCH_ABORTED
CAUSE_MATCH_VOIDED
\rCAUSE_SUPPORTB^
com.quizkeep.api.progression.v1B\vLedgerProtoPª\x1BQuizkeep.Api.Progression.V1º\rQKProgressionbproto3`)),r8=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.LIVES=1]=`LIVES`,e[e.STOCK=2]=`STOCK`,e[e.XP=3]=`XP`,e[e.COINS=4]=`COINS`,e[e.STARS=5]=`STARS`,e[e.SKULLS=6]=`SKULLS`,e[e.RATING=7]=`RATING`,e[e.WEEK_POINTS=8]=`WEEK_POINTS`,e[e.CASTLE=9]=`CASTLE`,e}({}),i8=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.STOCK_SET=1]=`STOCK_SET`,e[e.DAY_REFILL=2]=`DAY_REFILL`,e[e.TIMED_REFILL=3]=`TIMED_REFILL`,e[e.MATCH_STARTED=4]=`MATCH_STARTED`,e[e.MATCH_FINISHED=5]=`MATCH_FINISHED`,e[e.RIGHT_ANSWERS=6]=`RIGHT_ANSWERS`,e[e.PLACE=7]=`PLACE`,e[e.FIRST_MATCH=8]=`FIRST_MATCH`,e[e.HALVED=9]=`HALVED`,e[e.FIRST_WIN=10]=`FIRST_WIN`,e[e.QUEST=11]=`QUEST`,e[e.ACHIEVEMENT=12]=`ACHIEVEMENT`,e[e.LEVEL=13]=`LEVEL`,e[e.FINAL_TIE=14]=`FINAL_TIE`,e[e.CHEST=15]=`CHEST`,e[e.PURCHASE=16]=`PURCHASE`,e[e.MATCH_ABORTED=17]=`MATCH_ABORTED`,e[e.MATCH_VOIDED=18]=`MATCH_VOIDED`,e[e.SUPPORT=19]=`SUPPORT`,e}({}),a8=H(btoa(`
*quizkeep/api/progression/v1/progress.proto\x1Bquizkeep.api.progression.v1"L
Lives\r
count (\r
stock (

full_at_ms (
	unlimited (\b"S
Rating(
mode (2.quizkeep.api.game.v1.Mode
rating (
\x07matches ("ö
\bProgress
	player_id (	1
lives (\v2".quizkeep.api.progression.v1.Lives

xp (\r
level (
\blevel_xp (
\rnext_level_xp (\r
coins\x07 (\r
stars\b (
skulls	 (
	castle_id
 (	4
\x07ratings\v (\v2#.quizkeep.api.progression.v1.Rating
matches_played\f (\f
wins\r (
\vchest_ready (\b
day_ends_at_ms (
server_time_ms ("¡
Totals
matches_played (
\fmatches_left (\f
wins (
points (
	questions (
\rright_answers (
\rexact_answers\x07 (
\vlands_taken\b (
lands_defended	 (
\rtowers_felled
 (
\rcastles_taken\v (
towers_repaired\f (
tie_breaks_won\r ("o
ModeStatistics(
mode (2.quizkeep.api.game.v1.Mode3
totals (\v2#.quizkeep.api.progression.v1.Totals"P
CategoryStatistics
\bcategory (	
	questions (
\rright_answers ("
GetProgressRequest"N
GetProgressResponse7
\bprogress (\v2%.quizkeep.api.progression.v1.Progress"
GetStatisticsRequest"Í
GetStatisticsResponse3
totals (\v2#.quizkeep.api.progression.v1.Totals:
modes (\v2+.quizkeep.api.progression.v1.ModeStatisticsC

categories (\v2/.quizkeep.api.progression.v1.CategoryStatistics";
ListEntriesRequest
	page_size (

page_token (	"i
ListEntriesResponse9
\x07entries (\v2(.quizkeep.api.progression.v1.LedgerEntry
next_page_token (	2Ü
ProgressService
\vGetProgress/.quizkeep.api.progression.v1.GetProgressRequest0.quizkeep.api.progression.v1.GetProgressResponse"ÂóÓä\f/v1/progress
\rGetStatistics1.quizkeep.api.progression.v1.GetStatisticsRequest2.quizkeep.api.progression.v1.GetStatisticsResponse"'ÂóÓä/v1/progress/statistics
\vListEntries/.quizkeep.api.progression.v1.ListEntriesRequest0.quizkeep.api.progression.v1.ListEntriesResponse"#ÂóÓä/v1/progress/ledgerB\`
com.quizkeep.api.progression.v1B\rProgressProtoPª\x1BQuizkeep.Api.Progression.V1º\rQKProgressionbproto3`),[s0,c0,r0,n8]),o8=p1(H(btoa(`
'quizkeep/api/progression/v1/staff.proto\x1Bquizkeep.api.progression.v1"-
GetPlayerProgressRequest
	player_id (	"T
GetPlayerProgressResponse7
\bprogress (\v2%.quizkeep.api.progression.v1.Progress"f
ListPlayerEntriesRequest
	player_id (	
	page_size (

page_token (	
\bmatch_id (	"o
ListPlayerEntriesResponse9
\x07entries (\v2(.quizkeep.api.progression.v1.LedgerEntry
next_page_token (	"T
ListPlayerMatchesRequest
	player_id (	
	page_size (

page_token (	"o
ListPlayerMatchesResponse9
\x07matches (\v2(.quizkeep.api.progression.v1.PlayedMatch
next_page_token (	"Y
RefundLifeRequest
	player_id (	

request_id (	\v
why (	
\bmatch_id (	"\\
RefundLifeResponse\r
lives (7
\bprogress (\v2%.quizkeep.api.progression.v1.Progress"h
GrantCoinsRequest
	player_id (	

request_id (	\v
why (	\r
coins (
\bmatch_id (	"M
GrantCoinsResponse7
\bprogress (\v2%.quizkeep.api.progression.v1.Progress"%
GetLogHashRequest
\bmatch_id (	"&
GetLogHashResponse
\blog_hash (\f";
CheckLedgerRequest
	page_size (

page_token (	"1
\vDiscrepancy
	player_id (	
\x07problem (	"
CheckLedgerResponse
\x07players (
\x07entries (?
\rdiscrepancies (\v2(.quizkeep.api.progression.v1.Discrepancy
next_page_token (	2Ý	
\rLedgerService»
GetPlayerProgress5.quizkeep.api.progression.v1.GetPlayerProgressRequest6.quizkeep.api.progression.v1.GetPlayerProgressResponse"7ÂóÓä(&/v1/staff/players/{player_id}/progress¹
ListPlayerEntries5.quizkeep.api.progression.v1.ListPlayerEntriesRequest6.quizkeep.api.progression.v1.ListPlayerEntriesResponse"5ÂóÓä&$/v1/staff/players/{player_id}/ledgerº
ListPlayerMatches5.quizkeep.api.progression.v1.ListPlayerMatchesRequest6.quizkeep.api.progression.v1.ListPlayerMatchesResponse"6ÂóÓä'%/v1/staff/players/{player_id}/history§

RefundLife..quizkeep.api.progression.v1.RefundLifeRequest/.quizkeep.api.progression.v1.RefundLifeResponse"8ÂóÓä-:*"(/v1/staff/players/{player_id}:refundLife§

GrantCoins..quizkeep.api.progression.v1.GrantCoinsRequest/.quizkeep.api.progression.v1.GrantCoinsResponse"8ÂóÓä-:*"(/v1/staff/players/{player_id}:grantCoins¤

GetLogHash..quizkeep.api.progression.v1.GetLogHashRequest/.quizkeep.api.progression.v1.GetLogHashResponse"5ÂóÓä&$/v1/staff/matches/{match_id}/logHash
\vCheckLedger/.quizkeep.api.progression.v1.CheckLedgerRequest0.quizkeep.api.progression.v1.CheckLedgerResponse"'ÂóÓä/v1/staff/ledger:checkB]
com.quizkeep.api.progression.v1B
StaffProtoPª\x1BQuizkeep.Api.Progression.V1º\rQKProgressionbproto3`),[s0,c0,H(btoa(`
)quizkeep/api/progression/v1/history.proto\x1Bquizkeep.api.progression.v1"ÿ
\vPlayedMatch
\bmatch_id (	(
mode (2.quizkeep.api.game.v1.Mode,
origin (2.quizkeep.api.game.v1.Origin:
\x07outcome (2).quizkeep.api.progression.v1.MatchOutcome
\vended_at_ms (\r
place (\r
score\x07 (1
	standings\b (\v2.quizkeep.api.game.v1.Standing

xp	 (\r
coins
 (
\rrating_change\v (2
\x07choices\f (\v2!.quizkeep.api.game.v1.RoomChoices";
ListMatchesRequest
	page_size (

page_token (	"i
ListMatchesResponse9
\x07matches (\v2(.quizkeep.api.progression.v1.PlayedMatch
next_page_token (	"(
WatchEarningsRequest
\bmatch_id (	"Ä
WatchEarningsResponse7
match (\v2(.quizkeep.api.progression.v1.PlayedMatch9
\x07entries (\v2(.quizkeep.api.progression.v1.LedgerEntry7
\bprogress (\v2%.quizkeep.api.progression.v1.Progress*
\fMatchOutcome
MATCH_OUTCOME_UNSPECIFIED\0
MATCH_OUTCOME_PENDING
MATCH_OUTCOME_FINISHED
MATCH_OUTCOME_ABORTED
MATCH_OUTCOME_VOIDED2Ï
HistoryService
\vListMatches/.quizkeep.api.progression.v1.ListMatchesRequest0.quizkeep.api.progression.v1.ListMatchesResponse"\x1BÂóÓä\r\v/v1/history¬
\rWatchEarnings1.quizkeep.api.progression.v1.WatchEarningsRequest2.quizkeep.api.progression.v1.WatchEarningsResponse"2ÂóÓä'%/v1/history/{match_id}/earnings:watch0B_
com.quizkeep.api.progression.v1B\fHistoryProtoPª\x1BQuizkeep.Api.Progression.V1º\rQKProgressionbproto3`),[s0,c0,f6,r0,n8,a8]),n8,a8]),0),s8=p1(H(btoa(`
$quizkeep/api/questions/v1/bank.protoquizkeep.api.questions.v1"·
QuestionFilter\f
text (	
\blanguage (	
missing_language (	
\bcategory (	5
kind (2'.quizkeep.api.questions.v1.QuestionKind
	import_id (	
\x07retired\x07 (\b"
\rQuestionCount
\blanguage (	
\bcategory (	4

difficulty (2 .quizkeep.api.game.v1.Difficulty
choice (
\x07numeric ("
GetBankStatsRequest"P
GetBankStatsResponse8
counts (\v2(.quizkeep.api.questions.v1.QuestionCount"x
FindQuestionsRequest9
filter (\v2).quizkeep.api.questions.v1.QuestionFilter
	page_size (

page_token (	"l
FindQuestionsResponse:
	questions (\v2'.quizkeep.api.questions.v1.BankQuestion
next_page_token (	")
GetQuestionRequest
\vquestion_id (	"Ê
GetQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion<
\bversions (\v2*.quizkeep.api.questions.v1.QuestionVersion:
\x07reports (\v2).quizkeep.api.questions.v1.QuestionReport"^
AddQuestionRequest;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent\v
why (	"P
AddQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion"
CorrectQuestionRequest
\vquestion_id (	
\x07version (;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent\v
why (	"T
CorrectQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion"9
RetireQuestionRequest
\vquestion_id (	\v
why (	"S
RetireQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion":
RestoreQuestionRequest
\vquestion_id (	\v
why (	"T
RestoreQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion"v
\x07Suspect9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion
favoured_option (H\0B
_favoured_option"<
ListSuspectsRequest
	page_size (

page_token (	"e
ListSuspectsResponse4
\bsuspects (\v2".quizkeep.api.questions.v1.Suspect
next_page_token (	":
ApproveQuestionRequest
\vquestion_id (	\v
why (	"T
ApproveQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion"S
ExportQuestionsRequest9
filter (\v2).quizkeep.api.questions.v1.QuestionFilter"U
ExportQuestionsResponse:
	questions (\v2'.quizkeep.api.questions.v1.BankQuestion"N
\vImportStart
source (	
	questions (
\x07dry_run (\b\v
why (	"s
ImportedQuestion\r
where (	
\vquestion_id (	;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent"0
SkippedQuestion\r
where (	
reason (	"
ImportQuestionsRequest5
start (\v2&.quizkeep.api.questions.v1.ImportStart>
	questions (\v2+.quizkeep.api.questions.v1.ImportedQuestion"ª
ImportQuestionsResponse\f
done (
	unchanged (;
\x07skipped (\v2*.quizkeep.api.questions.v1.SkippedQuestion1
result (\v2!.quizkeep.api.questions.v1.Import";
ListImportsRequest
	page_size (

page_token (	"b
ListImportsResponse2
\x07imports (\v2!.quizkeep.api.questions.v1.Import
next_page_token (	"5
RetireImportRequest
	import_id (	\v
why (	"'
RetireImportResponse
\x07retired (*b
\fQuestionKind
QUESTION_KIND_UNSPECIFIED\0
QUESTION_KIND_CHOICE
QUESTION_KIND_NUMERIC2Û
\vBankService
\fGetBankStats..quizkeep.api.questions.v1.GetBankStatsRequest/.quizkeep.api.questions.v1.GetBankStatsResponse"&ÂóÓä/v1/staff/bank/stats
\rFindQuestions/.quizkeep.api.questions.v1.FindQuestionsRequest0.quizkeep.api.questions.v1.FindQuestionsResponse"(ÂóÓä/v1/staff/bank/questions¥
\vGetQuestion-.quizkeep.api.questions.v1.GetQuestionRequest..quizkeep.api.questions.v1.GetQuestionResponse"7ÂóÓä(&/v1/staff/bank/questions/{question_id}
\vAddQuestion-.quizkeep.api.questions.v1.AddQuestionRequest..quizkeep.api.questions.v1.AddQuestionResponse"(ÂóÓä:*"/v1/staff/bank/questions¸
CorrectQuestion1.quizkeep.api.questions.v1.CorrectQuestionRequest2.quizkeep.api.questions.v1.CorrectQuestionResponse">ÂóÓä3:*"./v1/staff/bank/questions/{question_id}:correct´
RetireQuestion0.quizkeep.api.questions.v1.RetireQuestionRequest1.quizkeep.api.questions.v1.RetireQuestionResponse"=ÂóÓä2:*"-/v1/staff/bank/questions/{question_id}:retire¸
RestoreQuestion1.quizkeep.api.questions.v1.RestoreQuestionRequest2.quizkeep.api.questions.v1.RestoreQuestionResponse">ÂóÓä3:*"./v1/staff/bank/questions/{question_id}:restore
\fListSuspects..quizkeep.api.questions.v1.ListSuspectsRequest/.quizkeep.api.questions.v1.ListSuspectsResponse"'ÂóÓä/v1/staff/bank/suspects¸
ApproveQuestion1.quizkeep.api.questions.v1.ApproveQuestionRequest2.quizkeep.api.questions.v1.ApproveQuestionResponse">ÂóÓä3:*"./v1/staff/bank/questions/{question_id}:approve
ExportQuestions1.quizkeep.api.questions.v1.ExportQuestionsRequest2.quizkeep.api.questions.v1.ExportQuestionsResponse"\bÂó0
ImportQuestions1.quizkeep.api.questions.v1.ImportQuestionsRequest2.quizkeep.api.questions.v1.ImportQuestionsResponse"Âó(0
\vListImports-.quizkeep.api.questions.v1.ListImportsRequest..quizkeep.api.questions.v1.ListImportsResponse"&ÂóÓä/v1/staff/bank/importsª
\fRetireImport..quizkeep.api.questions.v1.RetireImportRequest/.quizkeep.api.questions.v1.RetireImportResponse"9ÂóÓä.:*")/v1/staff/bank/imports/{import_id}:retireBV
com.quizkeep.api.questions.v1B	BankProtoPªQuizkeep.Api.Questions.V1º\vQKQuestionsbproto3`),[s0,c0,t0,xb]),0),c8=new sb({url:location.origin,store:localStorage,patienceMs:1e4}),l8=ll(c8.session?.member);c8.onSession(e=>{mc.clear(),l8.value=e?.member});var q={archive:c8.service(pb),bank:c8.service(s8),cases:c8.service(t8),ledger:c8.service(o8),moderation:c8.service(fb),sessions:c8.service(ab),staff:c8.service(ob),verdicts:c8.service(Tb)};function u8(...e){return!!l8.value?.roles.some(t=>t===W.ADMINISTRATOR||e.includes(t))}var d8=[`Adlm`,`Arab`,`Hebr`,`Nkoo`,`Rohg`,`Syrc`,`Thaa`],f8=xc.languages.map(({tag:e})=>e),p8=e=>e.toLowerCase().replace(/-.*/,``);function m8(e,t=f8){let n=t.filter(t=>p8(t)===p8(e)),r=e=>n.find(t=>t.toLowerCase()===e);return r(e.toLowerCase())??r(p8(e))??n[0]}var h8=navigator.languages.map(e=>m8(e)).find(Boolean)??xc.fallbackLanguage;function g8(e,t={}){let n=Object.keys(t).sort(),r=m8(e,n)??m8(xc.fallbackLanguage,n)??n[0];return r===void 0?void 0:t[r]}function _8(e){let{script:t=``}=new Intl.Locale(e).maximize();return d8.includes(t)?`rtl`:`ltr`}var v8=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeStyle:`short`}),y8=new Intl.RelativeTimeFormat(`en`),b8=new Intl.DisplayNames(`en`,{type:`language`}),x8=[[`day`,864e5],[`hour`,36e5],[`minute`,6e4]],S8=e=>v8.format(Number(e)),C8=e=>`${(e/1e3).toFixed(3)} s`,w8=e=>e>0?`+${e}`:String(e).replace(`-`,`−`),T8=(e,t,n=`${t}s`)=>`${e} ${e===1?t:n}`,E8=e=>e.slice(0,8),ex=e=>/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(e),tx=e=>/(?:^|\s)([\da-f]{8}(?:-[\da-f-]{0,27})?)$/i.exec(e)?.[1],nx=e=>e.charAt(0).toUpperCase()+e.slice(1);function J(e,t){return nx((e[t]??`unknown`).toLowerCase().replaceAll(`_`,` `))}function rx(e){try{return b8.of(e)??e}catch{return e}}var ix=e=>g8(h8,e),Y=(...e)=>`#/${e.map(encodeURIComponent).join(`/`)}`,ax=(...e)=>fc(Y(...e));function X({title:e,about:t,children:n}){let r=dt(null);return lt(()=>{document.title=`${e} · ${xc.name} console`,r.current?.focus()},[e]),T(`div`,{class:`heading`,children:[T(`div`,{children:[T(`h1`,{ref:r,tabIndex:-1,children:T(`bdi`,{children:e})}),t&&T(`p`,{class:`about`,children:t})]}),T(`div`,{class:`buttons`,children:n})]})}function Z({title:e,children:t}){let n=mt();return T(`section`,{class:`card`,"aria-labelledby":n,children:[T(`h2`,{id:n,children:e}),t]})}function Q({tone:e=`plain`,children:t}){return T(`span`,{class:`badge ${e}`,children:t})}function ox({current:e,tabs:t}){return T(`nav`,{class:`tabs`,"aria-label":`Lists`,children:Object.entries(t).map(([t,n])=>T(`a`,{href:n,"aria-current":t===e?`page`:void 0,children:t}))})}function sx({ms:e}){return T(`time`,{dateTime:new Date(Number(e)).toISOString(),title:S8(e),children:function(e){let t=Date.now()-Number(e),n=x8.find(([,e])=>t>=e);return n?y8.format(-Math.floor(t/n[1]),n[0]):`just now`}(e)})}function cx({of:e}){return T(`dl`,{class:`facts`,children:Object.entries(e).map(([e,t])=>T(`div`,{children:[T(`dt`,{children:e}),T(`dd`,{children:t})]}))})}var lx=class extends Error{},ux=`Your role does not allow this. Ask an administrator.`,dx={TRY_AGAIN:`The server is not answering. It is safe to try again: nothing will be done twice.`,NOT_ALLOWED:ux,MATCH_LIVE:`The match is still being played. Nobody can look into it until it ends.`,REQUEST_ID_REUSED:`Your earlier attempt did go through, with what you had typed then. Press again only if you want this as well.`,QUESTION_CHANGED:`Someone has just saved a new version of the question, so nothing was done. The fields that you edited keep your text, and the others now show theirs. Check it, and try again.`};function fx({error:e,children:t}){return e?T(`p`,{class:`notice bad`,role:`alert`,children:[l3(e,U.DUPLICATE_QUESTION)?T(mx,{id:e.metadata.question_id}):px(e),` `,t]}):null}function px(e){if(e instanceof lx)return e.message;if(!l3(e))return`Something went wrong. Reload the page, and try again.`;let t=e.message.replace(/`(?:\w+\.)*(\w+)`/g,(e,t)=>t.replaceAll(`_`,` `));return dx[e.reasonName]??nx(t)}function mx({id:e}){let{data:t}=P({queryKey:[`duplicate`,e],queryFn:()=>q.bank.getQuestion({questionId:e})});return T(S,{children:[`The bank already has this question:`,` `,T(`a`,{dir:`auto`,href:Y(`questions`,e),target:`_blank`,children:ix(t?.question?.content?.wordings)?.text??`see it`})]})}function hx(){let[e,t]=w({}),n=n=>{e.busy||(t({busy:!0}),Promise.resolve().then(n).then(()=>t({}),e=>t({error:e})))};return{...e,run:n}}function gx(e){let{run:t,...n}=hx(),r=n=>{n.preventDefault();let r=n.currentTarget,i=new FormData(r);t(()=>e(e=>String(i.get(e)??``),r))};return{...n,submit:r}}function _x({action:e,children:t}){let{run:n,error:r,busy:i}=hx();return T(S,{children:[T(`button`,{type:`button`,"aria-disabled":i,onClick:()=>n(e),children:t}),T(fx,{error:r})]})}function vx({submitLabel:e,action:t,cancel:n,hidden:r,children:i}){let[a,o]=w(E4),{submit:s,error:c,busy:l}=gx(async(e,n)=>{try{await t(e,a,n),o(E4())}catch(e){throw l3(e,U.REQUEST_ID_REUSED)&&o(E4()),e}});return T(`form`,{hidden:r,onSubmit:s,children:[i,T(fx,{error:c}),T(`div`,{class:`buttons`,children:[T(`button`,{class:`primary`,"aria-disabled":l,children:e}),n&&T(`button`,{type:`button`,onClick:n.action,children:n.label})]})]})}function $({label:e,hint:t,children:n}){return T(`label`,{class:`field`,children:[T(`span`,{children:e}),t&&T(`small`,{children:t}),n]})}function yx(){return T($,{label:`Reason`,hint:`For the audit trail. Players never see it.`,children:T(`input`,{name:`why`,required:!0,maxLength:500,autocomplete:`off`})})}function bx({label:e,explanation:t,action:n,onClose:r,children:i}){let[a,o]=w(!1),s=dt(null),c=mt();ut(()=>s.current?.showModal(),[a]);let l=()=>s.current?.close();return T(S,{children:[T(`button`,{onClick:()=>o(!0),children:[e,`…`]}),a&&T(`dialog`,{ref:s,"aria-labelledby":c,onClose:()=>{o(!1),r?.()},children:[T(`h2`,{id:c,children:e}),T(`p`,{children:t}),T(vx,{submitLabel:e,action:(e,t)=>n(e,t).then(l),cancel:{label:`Cancel`,action:l},children:i})]})]})}function xx({action:e,children:t,...n}){return T(bx,{...n,action:(t,n)=>e(t(`why`),t,n),children:[t,T(yx,{})]})}function Sx({query:e,children:t}){let n=e.isLoadingError||e.isRefetchError;return T(S,{children:[T(fx,{error:n&&e.error,children:T(`button`,{type:`button`,onClick:()=>e.refetch(),children:`Try again`})}),e.data===void 0?!n&&T(`p`,{class:`quiet loading`,children:`Loading…`}):t(e.data)]})}function Cx(e){let{label:t,columns:n,queryKey:r,fetchPage:i,rowsOf:a,empty:o,children:s}=e,c=function(e,t,n){return function(e,t){return ts(e,va,t)}({queryKey:e,queryFn:({pageParam:e})=>t(e),initialPageParam:``,getNextPageParam:e=>e.nextPageToken||void 0,select:({pages:e})=>e,refetchInterval:n})}(r,i),l=n.map(e=>e.replace(/^#/,``)),u=e=>n[e]?.startsWith(`#`)?`number`:void 0;return T(Sx,{query:c,children:e=>{let n=e.flatMap(a);return n.length?T(`div`,{class:`table`,role:`region`,"aria-label":`List: ${t}`,tabIndex:0,children:[T(`table`,{class:`list`,"aria-label":t,children:[T(`thead`,{children:T(`tr`,{children:l.map((e,t)=>T(`th`,{class:u(t),children:e}))})}),T(`tbody`,{children:n.map(e=>T(`tr`,{children:s(e).map((e,t)=>T(`td`,{class:u(t),"data-title":l[t],children:T(`div`,{children:e})}))}))})]}),c.hasNextPage&&T(_x,{action:()=>c.fetchNextPage({throwOnError:!0}),children:`Show more`})]}):T(`p`,{class:`empty`,children:o})}})}var wx=100,Tx=`00000000-0000-0000-0000-000000000000`,Ex=function(e){let t=e.service(lb),n;return async e=>{if(!n||n.ids.size>=wx){let e=new Set;n={ids:e,names:new Promise(e=>setTimeout(e)).then(async()=>{n=void 0;let{profiles:r}=await t.batchGetProfiles({playerIds:[...e]});return new Map(r.map(e=>[e.playerId,e.name]))})}}return n.ids.add(e),(await n.names).get(e)}}(c8);async function e5(e){return(await Ex(e)??E8(e))||`Erased player`}function t5({id:e}){let t=P({queryKey:[`playerName`,e],queryFn:()=>e5(e)});return T(S,{children:t.data??(t.error?E8(e):`…`)})}function n5({id:e}){let t=T(`bdi`,{children:T(t5,{id:e})});return u8(W.SUPPORT)?T(`a`,{href:Y(`players`,e),children:t}):t}async function r5(){let e=[],t=``;do{let n=await q.staff.listStaffMembers({pageSize:200,pageToken:t});e.push(...n.members),t=n.nextPageToken}while(t);return e}function i5(){return P({queryKey:[`staff`],queryFn:r5,gcTime:1/0}).data}function a5({id:e}){let t=i5();return e===Tx?T(S,{children:`Holder of the keys`}):T(S,{children:t?.find(t=>t.staffId===e)?.name??(t?`Someone outside the staff list`:`…`)})}var o5={case:`cases`,match:`matches`,question:`questions`};function s5({staffId:e}){let t=i5()??[];return T(S,{children:[T(X,{title:`Audit trail`,about:`Everything that staff have changed, with who and why.`,children:T(`select`,{"aria-label":`Whose actions`,value:e,onChange:e=>ax(`audit`,e.currentTarget.value),children:[T(`option`,{value:``,children:`Everyone`}),t.map(e=>T(`option`,{value:e.staffId,children:e.name}))]})}),T(`div`,{class:`card`,children:T(c5,{staffId:e})})]})}function c5(e){return T(Cx,{label:`Staff actions`,columns:[`When`,`Who`,`Action`,`On`,`Why`],queryKey:[`audit`,e],fetchPage:t=>q.staff.listAuditEntries({...e,pageToken:t}),rowsOf:e=>e.entries,empty:`Nothing yet.`,children:e=>[T(`time`,{children:S8(e.atMs)}),T(a5,{id:e.staffId}),nx(e.action.replace(`.`,`: `).replaceAll(`_`,` `)),u5(e),l5(e)]})}function l5({action:e,why:t}){let[,n]=e===`case.assign`&&/^Handed to (\S+)\.$/.exec(t)||[];return n?T(S,{children:[`Handed to `,T(a5,{id:n}),`.`]}):t}function u5({action:e,subjectId:t}){let[n=``]=e.split(`.`);if(!ex(t))return t;if(n===`player`)return T(n5,{id:t});if(n===`staff`)return T(a5,{id:t});let r=o5[n];return r?T(`a`,{href:Y(r,t),children:`${nx(n)} ${E8(t)}`}):E8(t)}var d5={[hb.TIMING]:`I answered in time`,[hb.CONNECTION]:`The game froze or dropped me`,[hb.QUESTION]:`The question is wrong`,[hb.CHEATING]:`My rival cheated`,[hb.REWARDS]:`I did not get what I earned`,[hb.OTHER]:`Something else`},f5=[vb.OUTAGE,vb.BANNED,vb.QUESTION_CORRECTED,vb.TOO_FAST,vb.UNCHECKED],p5=[vb.ANSWER_IN_TIME,vb.NO_ANSWER],m5=e=>d5[e.grievance]??`Something else`;function h5({kind:e}){return T(Q,{tone:f5.includes(e)?`bad`:p5.includes(e)?`plain`:`warm`,children:e===vb.ABORTED?`Abandoned`:J(vb,e)})}function g5({status:e}){return T(Q,{tone:e===gb.OPEN?`warm`:e===gb.UPHELD?`good`:`plain`,children:J(gb,e)})}function _5({match:e}){return T(xx,{label:`Open a case`,explanation:`For a player who complained by other means. They will see it, and its verdict, in the game. Their earlier cases stay as they are.`,action:async(t,n)=>{let{disputeId:r,comment:i,grievance:a,settledAtMs:o}=(await q.cases.openCase({matchId:e.matchId,playerId:n(`player`),promptId:Number(n(`prompt`)),grievance:Number(n(`grievance`)),comment:n(`comment`),why:t})).case.dispute;if(o||i!==n(`comment`).trim()||a!==Number(n(`grievance`)))throw new lx(`Nothing was opened: the player already has this case. To add another, say what is new.`);ax(`cases`,r)},onClose:()=>hc(`cases`),children:[T($,{label:`Player`,children:T(`select`,{name:`player`,children:e.playerIds.map(e=>T(`option`,{value:e,children:T(t5,{id:e})}))})}),T($,{label:`Complaint`,children:T(`select`,{name:`grievance`,children:Object.entries(d5).map(([e,t])=>T(`option`,{value:e,children:t}))})}),e.endedAtMs>0n&&T(v5,{matchId:e.matchId}),T($,{label:`What the player said`,children:T(`textarea`,{name:`comment`,rows:2,maxLength:1e3})})]})}function v5({matchId:e}){let t=P({queryKey:[`matchQuestions`,e],queryFn:()=>q.archive.reviewMatch({matchId:e})}).data?.questions??[];return T($,{label:`About`,children:T(`select`,{name:`prompt`,children:[T(`option`,{value:`0`,children:`The match as a whole`}),t.map(({prompt:e,card:t},n)=>T(`option`,{value:e.id,children:[n+1,`. `,ix(t?.wordings)?.text]}))]})})}var y5=`category.`,b5=await bc(()=>yc(h8)),x5=Object.keys(b5).flatMap(e=>e.startsWith(y5)?e.slice(9):[]),S5=e=>b5[y5+e]??e;function C5(e){return T(S,{children:[T(`input`,{name:`category`,list:`categories`,...e}),T(`datalist`,{id:`categories`,children:x5.map(e=>T(`option`,{value:e,label:S5(e)}))})]})}var w5=105,T5=18,E5=.7,e7=11,t7=18.5,n7=11,[r7,i7]=[1.1,2.5];function a7(e,t){let[n,r]=w(r7);return ut(()=>{let t=e.current;if(!t)return;let n=()=>{let e=n7/(t7*(t.getScreenCTM()?.a??1));r(Math.max(r7,Math.min(i7,e)))};n();let i=new ResizeObserver(n);return i.observe(t.parentElement),()=>i.disconnect()},[t]),n}function o7(e){let t=(e,t)=>e===t?1/0:Math.hypot(e.labelX-t.labelX,e.labelY-t.labelY),n=e.map(n=>Math.min(...e.map(e=>t(n,e)))).toSorted((e,t)=>e-t),r=n[Math.floor(n.length/4)]??w5,i=Math.min(1,r/w5,Math.sqrt(T5/e.length));return Math.max(E5,i)}function s7(e){let t=[];for(let n of e.match(/[^ -]*[ -]|[^ -]+/g)??[]){let e=(t.at(-1)??``)+n;t.length&&e.trim().length<=e7?t[t.length-1]=e:t.push(n)}return t.map(e=>e.trim())}var c7={battlements:`M-13 3v-12h6v4h4v-4h6v4h4v-4h6v12z`,cone:`M-14 1L0-21 14 1z`,dome:`M-11 1c-7-11 7-14 11-23 4 9 18 12 11 23z`,spikes:`M-12 2l-2-17 8 8 6-16 6 16 8-8-2 17z`},l7={walls:`#d9d4c7`,roof:`#bdb6a5`,shape:`battlements`},u7={timber:{walls:`#a9744a`,roof:`#e0bc6b`,shape:`cone`},sandstone:{walls:`#e3c088`,roof:`#3aa6a0`,shape:`dome`},forest:{walls:`#5c9968`,roof:`#24512f`,shape:`cone`,light:`#ffe9a0`},frost:{walls:`#bfe6f7`,roof:`#f4fcff`,shape:`spikes`},ember:{walls:`#c8452b`,roof:`#ffb238`,shape:`spikes`,light:`#ffd978`},obsidian:{walls:`#433a58`,roof:`#8f6fd6`,shape:`cone`,light:`#d7c2ff`},golden:{walls:`#f0c53a`,roof:`#fff0b0`,shape:`dome`}},d7=[{x:0,height:50,standsWith:1},{x:-26,height:33,standsWith:2},{x:26,height:33,standsWith:3}];function f7({look:e=``,colour:t,towers:n=3}){let r=xc.castles[e||`plain`];return r?T(p7,{picture:r,towers:n}):T(m7,{look:e,colour:t,towers:n})}function p7({picture:e,towers:t}){let n=mt(),r=(t,r)=>T(S,{children:[T(`clipPath`,{id:`${n}-${t}`,children:T(`path`,{d:r})}),T(`image`,{href:e,x:`-39`,y:`-76`,width:`78`,height:`78`,"clip-path":`url(#${n}-${t})`})]});return T(`g`,{class:`castle`,children:[T(`ellipse`,{class:`shade`,rx:`44`,ry:`7`}),d7.map(({x:e,standsWith:n})=>T(`g`,{class:t>=n?`tower`:`tower fallen`,children:[e===0&&T(`path`,{class:`pennant`,d:`M0-20v-71l19 5-19 6`}),r(n,`M${e-13.5}-76h27v60h-27z`)]})),r(`base`,`M-39-17.5h78V2h-78z`)]})}function m7({look:e,colour:t,towers:n}){let{walls:r,roof:i,shape:a,light:o=`#2c2015`}=u7[e]??{...l7,walls:t||l7.walls},s=a===`battlements`?-5:-20;return T(`g`,{class:`castle`,children:[T(`ellipse`,{class:`shade`,rx:`44`,ry:`7`}),d7.map(({x:e,height:t,standsWith:c})=>T(`g`,{transform:`translate(${e})`,children:[T(`path`,{fill:r,d:`M-10 0v-${t/2}l6-5 4 7 5-4 5 6V0z`}),T(`g`,{class:n>=c?`tower`:`tower fallen`,children:[T(`path`,{fill:r,d:`M-10 0v-${t}h20V0z`}),T(`path`,{class:`shade`,d:`M4 0v-${t}h6V0z`}),T(`g`,{transform:`translate(0 -${t})`,children:[e===0&&T(`path`,{class:`pennant`,d:`M0 ${s}v-18l19 5-19 6`}),T(`path`,{fill:i,d:c7[a]}),T(`path`,{fill:o,stroke:`none`,d:`M-2.5 17v-7a2.5 2.5 0 0 1 5 0v7z`})]})]})]})),T(`path`,{fill:r,d:`M-18 0v-23h7v4h7v-4h8v4h7v-4h7V0z`}),T(`path`,{fill:o,d:`M-6 0v-7a6 6 0 0 1 12 0v7z`})]})}var h7=({worth:e,bonus:t})=>e+t;function g7({reveal:e,holdings:t}){let n=e?.duel?.siege?e.duel.attack:void 0;return t.some(({land:e,ruins:t})=>t&&e===n?.land)?n:void 0}var _7=`M-10-11h20v11c0 6-5 10-10 12.5C-5 10-10 6-10 0z`,v7=[`M-7 0l9-9h5l-12.5 12.5zM-3.5 5.5L7-5v4.5l-8 8z`,`M-7-4.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0m8 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0m-4 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0`,`M-2-8h4v4.5h5.5v4H2v8h-4v-8h-5.5v-4H-2z`];function y7({seat:e}){return T(`g`,{class:`arms seat-${e}`,children:[T(`path`,{class:`field`,d:_7}),T(`path`,{class:`charge`,d:v7[e]})]})}function b7({seat:e}){return T(`svg`,{class:`shield`,viewBox:`-12 -12.5 24 26.5`,"aria-hidden":`true`,children:T(y7,{seat:e})})}var x7=`M0-98l13 38 33-25-9 38 39 3-32 22 20 26H-64l20-26-32-22 39-3-9-38 33 25z`;function S7(e){let{view:t,land:n,colours:r}=e,i=t.holdings.find(e=>e.land===n.id);if(!i?.towers&&!i?.ruins)return null;let a=t.setup?.seats[i.seat]?.castleId??``,o=Math.ceil(3*i.towers/(t.setup?.settings?.castleTowers||3));return T(`g`,{class:`seat-${i.seat} site`,children:[g7(t)?.land===n.id&&T(`path`,{class:`blast`,d:x7}),T(f7,{look:i.ruins?``:a,colour:r?.[a],towers:o})]})}function C7({view:e,land:t,name:n,gain:r,change:i,hasShield:a}){let o=e.holdings.find(e=>e.land===t.id),s=e.marks.find(e=>e.land===t.id);if(!o)return T(S,{children:[s&&T(E7,{seat:s.seat}),T(T7,{name:n,y:s?30:0})]});let c=o.towers>0||o.ruins;return T(`g`,{class:`seat-${o.seat}`,children:[T(`g`,{class:c?`plate under-castle`:`plate`,children:T(w7,{holding:o,gain:r,change:i,hasShield:a})}),!c&&T(T7,{name:n,y:27})]})}function w7(e){let{holding:t,gain:n,change:r,hasShield:i}=e,a=n??r,o=n===void 0?r===void 0?``:`change`:`gain`,s=a===void 0?String(h7(t)):`+${a}`,c=(i?32:10)+12*s.length;return T(`g`,{class:`points ${o}`,children:[T(`rect`,{x:-c/2,y:`-12`,width:c,height:`24`,rx:i?12:7}),i&&T(`g`,{transform:`translate(${9-c/2}) scale(1.2)`,children:T(y7,{seat:t.seat})}),T(`text`,{x:i?9:0,y:`7`,children:s})]},`${t.seat}/${h7(t)}`)}function T7({name:e,y:t}){return T(`text`,{class:`name`,y:t,children:s7(e).map((e,t)=>T(`tspan`,{x:`0`,dy:t?`0.95em`:0,children:e}))})}function E7({seat:e}){return T(`g`,{class:`mark`,children:[T(`path`,{d:`M0 10v-34`}),T(`g`,{transform:`translate(0 -32) scale(1.7)`,children:T(y7,{seat:e})})]})}var e9=[`M-6 6L6-6M0 24L24 0M18 30l12-12`,`M5 6a1 1 0 1 0 2 0 1 1 0 1 0-2 0m12 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0`,`M12 7v10M7 12h10`],t9=1.3,n9=1.7,r9=(e,t)=>g8(t,e)??``;function i9(e){let{view:t,language:n,lit:r=[],pointed:i,gains:a,changes:o,onChoose:s,describe:c,colours:l}=e,u=mt(),d=dt(null),f=a7(d,t.setup?.map),p=t.setup?.map;if(!p)return null;let m=new Map(t.holdings.map(e=>[e.land,e])),h=p.lands.map(e=>e.path).join(``),g=e=>p.lands.toSorted((e,t)=>e.labelY-t.labelY).map(t=>T(`g`,{transform:`translate(${t.labelX} ${t.labelY})`,children:e(t)},t.id));return T(`svg`,{ref:d,class:`board ${r.length?`choosing`:``} ${f>t9?`small`:``}`,viewBox:`-16 -16 ${p.width+32} ${p.height+32}`,style:{"--zoom":f*o7(p.lands),"--pictures":Math.min(1,n9/f)},role:`group`,"aria-label":r9(p.names,n),children:[T(`defs`,{children:e9.map((e,t)=>T(`pattern`,{id:`${u}-${t}`,width:`24`,height:`24`,patternUnits:`userSpaceOnUse`,children:T(`path`,{class:`hatching seat-${t}`,d:e})}))}),[`swell`,`shallows`,`cliff`].map(e=>T(`path`,{class:e,d:h})),p.lands.map(e=>{let t=m.get(e.id),i=r.includes(e.id);return T(`g`,{class:`land ${t?`seat-${t.seat}`:`free shade-${e.id%3}`} ${i?`lit`:``}`,role:`img`,"aria-label":c?.(e,t)??r9(e.names,n),onClick:i?()=>s?.(e.id):void 0,children:[T(`path`,{class:`ground`,d:e.path}),t&&T(`path`,{class:`claim`,fill:`url(#${u}-${t.seat})`,d:e.path},t.seat)]},e.id)}),T(`g`,{class:`overlay`,"aria-hidden":`true`,children:[p.crossings.map(({path:e})=>T(`g`,{class:`crossing`,children:[T(`path`,{d:e}),T(`path`,{d:e})]})),p.lands.map(e=>{let n=!t.finished&&e.id===(t.attack??t.repair??t.reveal?.duel?.attack)?.land,a=e.id===i?`pointed`:n?`fought`:r.includes(e.id)&&`legal`;return a&&T(`path`,{class:`rim ${a}`,d:e.path},e.id)}),g(e=>T(`g`,{class:`token`,children:T(S7,{view:t,land:e,colours:l})})),T(a9,{view:t}),g(e=>T(`g`,{class:r.includes(e.id)?`token lit`:`token`,children:T(C7,{view:t,land:e,name:r9(e.names,n),gain:a?.get(e.id),change:o?.get(e.id),hasShield:f<=n9})}))]})]})}function a9({view:e}){let{attack:t}=e,n=e.setup?.map?.lands??[],r=n.find(e=>e.id===t?.land),i=e.holdings.find(e=>e.seat===t?.attacker&&r?.neighbours.includes(e.land)),a=n.find(e=>e.id===i?.land);if(!t||!r||!a)return null;let[o,s]=[r.labelX-a.labelX,r.labelY-a.labelY],c=Math.hypot(o,s)-34,l=Math.atan2(s,o)*180/Math.PI;return T(`g`,{transform:`translate(${a.labelX} ${a.labelY}) rotate(${l})`,children:T(`path`,{class:`march seat-${t.attacker}`,d:`M34-4L${c-34}-11l-5-16L${c} 0l-39 27 5-16L34 4z`})},r.id)}var o9=60000n;function s9({match:e}){return{from:String(e.createdAtMs-o9),to:String(e.endedAtMs+o9)}}var c9=new Intl.DateTimeFormat(`en-GB`,{hour:`2-digit`,minute:`2-digit`,second:`2-digit`,fractionalSecondDigits:3}),l9={[E1.DRAW]:`who placed a castle first`,[E1.PICKS]:`who picked free lands`,[E1.MARKS]:`who took the land that they had marked`,[E1.DUEL]:`a duel`,[E1.TIE_BREAK]:`a duel in which both had been right`,[E1.REPAIR]:`a tower's repair`,[E1.FINAL_TIE]:`places among equal scores`};function u9({review:e,question:t,names:n,seen:r,choose:i}){let{prompt:a,card:o}=t,s=r&&e.updates.slice(0,r.step).flatMap(e=>e.events),c=({prompt:e})=>s?.some(({kind:t})=>t.case===`promptOpened`&&t.value.id===e.id&&t.value.question)??!0,l=s?.some(({kind:e})=>e.case===`questionClosed`&&e.value.promptId===a.id&&e.value.key.case)??!0,u=t.arrivals.filter(({answer:e,sequence:t,late:n})=>{let i=e.seat===r?.seat&&t>0&&t<=r.step;return!r||i||l&&!n}),d=ix(o?.wordings)?.options??[],f=e=>typeof e==`number`?d[e]:e?.toString(),p=1.05*Math.max(a.timerMs,...u.map(({answer:e})=>e.rawMs));return T(`div`,{class:`arrivals`,children:[T(`select`,{"aria-label":`Question`,value:a.id,onChange:t=>i(e.questions[t.currentTarget.selectedIndex]),children:e.questions.map((e,t)=>T(`option`,{value:e.prompt.id,children:[`Question `,t+1,`:`,` `,c(e)?ix(e.card?.wordings)?.text:`not shown to them yet`]}))}),l?T(`p`,{children:[`The right answer is `,T(`strong`,{children:f(o?.key.value)}),`. It was asked to decide`,` `,l9[a.stake]??`something new`,`.`]}):T(`p`,{children:`They have not been shown the right answer, or anyone else's.`}),T(`div`,{class:`table`,hidden:!u.length,role:`region`,"aria-label":`Answers and their times`,tabIndex:0,children:T(`table`,{class:`list`,children:[T(`thead`,{children:T(`tr`,{children:[T(`th`,{children:`Player`}),T(`th`,{children:`Answer`}),T(`th`,{class:`track`,children:[`Against the `,a.timerMs/1e3,` s deadline`]}),T(`th`,{class:`number`,children:`Arrived after`}),T(`th`,{class:`number`,children:`Lag credit`}),T(`th`,{class:`number`,children:`Counts as`})]})}),T(`tbody`,{children:u.map(t=>{let{seat:r,given:i,rawMs:o,lagCreditMs:s,timeMs:c,hint:u}=t.answer,d=e=>t.sequence?e:`—`;return T(`tr`,{children:[T(`td`,{"data-title":`Player`,children:T(`div`,{children:[T(b7,{seat:r}),` `,T(`bdi`,{children:n[r]})]})}),T(`td`,{"data-title":`Answer`,children:T(`div`,{children:[f(i.value),` `,l&&T(d9,{of:t}),u>0&&T(`small`,{children:[`After a hint: `,u===e0.AUDIENCE?`audience`:`50:50`]})]})}),T(`td`,{"data-title":`Deadline`,children:T(f9,{arrival:t,deadlineMs:a.timerMs,longestMs:p})}),T(`td`,{class:`number`,"data-title":`Arrived after`,children:T(`div`,{children:[d(C8(o)),t.atMs>0n&&T(`small`,{children:[`at `,c9.format(Number(t.atMs))]})]})}),T(`td`,{class:`number`,"data-title":`Lag credit`,children:T(`div`,{children:[d(`${s} ms`),t.roundTripMs>s&&T(`small`,{children:[`of `,t.roundTripMs,` ms`]})]})}),T(`td`,{class:`number`,"data-title":`Counts as`,children:T(`div`,{children:[T(`strong`,{children:d(C8(c))}),e.grafanaUrl&&t.traceId&&T(`small`,{children:T(`a`,{href:function(e,t){let n=JSON.stringify({trace:{datasource:`tempo`,queries:[{refId:`A`,datasource:{type:`tempo`,uid:`tempo`},queryType:`traceql`,query:t}],range:s9(e)}});return`${e.grafanaUrl}/explore?${new URLSearchParams({schemaVersion:`1`,panes:n})}`}(e,t.traceId),target:`_blank`,rel:`noreferrer`,children:`Trace`})})]})})]})})})]})})]})}function d9({of:{answer:e,late:t,sequence:n}}){return n?t?T(Q,{tone:`bad`,children:`Late`}):e.rank?T(Q,{tone:e.rank===1?`good`:`plain`,children:[`Ranked `,e.rank]}):e.right?T(Q,{tone:`good`,children:`Right`}):T(Q,{children:`Wrong`}):T(Q,{children:`No answer`})}function f9({arrival:e,deadlineMs:t,longestMs:n}){let{seat:r,timeMs:i,rawMs:a}=e.answer,o=e=>`${100*e/n}%`;return T(`svg`,{class:`track seat-${r}`,"aria-hidden":`true`,children:[T(`rect`,{class:`allowed`,y:`7`,height:`12`,width:o(t)}),T(`rect`,{class:`credited`,y:`7`,height:`12`,width:o(a)}),T(`rect`,{class:`counted`,y:`7`,height:`12`,width:o(i)}),e.sequence>0&&T(`circle`,{class:`counted`,cx:o(i),cy:`13`,r:`7`}),T(`line`,{class:`deadline`,x1:o(t),x2:o(t),y2:`26`})]})}function p9({view:e,name:t}){let n=e.prompt??e.reveal?.prompt,r=e.ownAnswer??e.reveal?.closed?.answers.find(({seat:t})=>t===e.seat),i=e.prompt?void 0:e.reveal?.closed?.key.value,{question:a}=n??{};return T(`div`,{class:`screen`,children:[T(`h3`,{children:[`On the screen of `,T(`bdi`,{children:t})]}),e.clockStopped&&T(`p`,{children:`The clock is stopped by an outage.`}),a?T(S,{children:[T(`p`,{dir:`auto`,lang:e.setup?.seats[e.seat]?.language||void 0,children:a.text}),T(`ul`,{class:`options`,children:a.options.map((t,n)=>T(`li`,{class:n===i?`right`:void 0,children:[T(`bdi`,{children:e.ownHint?.removedOptions.includes(n)?T(`s`,{children:t}):t}),e.ownHint?.hint===e0.AUDIENCE&&` · ${e.ownHint.audiencePercents[n]}%`,n===r?.given.value&&T(`strong`,{children:` · chosen`}),n===i&&T(`strong`,{children:` · right`})]}))}),r?.given.case===`number`&&T(`p`,{children:[`They have answered `,String(r.given.value),`.`]}),typeof i==`bigint`&&T(`p`,{children:[`The right answer is shown: `,String(i),`.`]}),!n?.seats.includes(e.seat)&&T(`p`,{children:`They are only watching.`})]}):T(`p`,{children:n?.seats.includes(e.seat)?`The map, and their turn: ${J(T1,n.kind).toLowerCase()}.`:`The map, with nothing for them to do.`})]})}function m9({matchId:e,promptId:t,seek:n}){let[r,i]=w();return T(Z,{title:`Replay`,children:T(Sx,{query:P({queryKey:[`review`,e,r],queryFn:()=>h9(e,r)}),children:r=>T(S,{children:[T(g9,{matchId:e,review:r.review}),r.review.updates.length>0&&T(_9,{...r,promptId:t,seek:n,setSeat:i})]})})})}async function h9(e,t){let n=(await q.archive.findMatches({matchId:e})).matches[0]?.playerIds??[],r=await Promise.all(n.map(e5)),i=await q.archive.reviewMatch({matchId:e,seat:t,playerNames:r});return{review:i,seat:t,names:(i.updates.slice(0,1).reduce(y6,v6(0)).setup?.seats??[]).map(({playerId:e},t)=>r[n.indexOf(e)]??`Bot ${t}`)}}function g9({matchId:e,review:t}){let{data:n,error:r}=P({queryKey:[`logHash`,e],queryFn:()=>q.ledger.getLogHash({matchId:e})});if(!n&&!r)return T(`p`,{class:`verification quiet`,children:`Checking the log…`});let i=n&&n.logHash.join()!==t.logHash.join();if(t.fault||i)return T(`p`,{class:`notice bad`,role:`alert`,children:[T(`strong`,{children:`Do not trust this replay, and tell an operator.`}),` `,t.fault||`The log is not the one that was recorded when the match ended.`]});let a=[!t.decidedAgain&&`It was played under other rules, so its moves were not judged again.`,!n&&(l3(r,U.MATCH_NOT_FOUND)?`Its fingerprint has not reached the ledger yet.`:`Its fingerprint could not be fetched from the ledger.`)].filter(Boolean);return T(`p`,{class:a.length?`verification`:`verification verified`,children:[a.length?`Partly verified. ${a.join(` `)}`:`✓ Verified: the log is unaltered, and every move was judged by the rules.`,` `,t.grafanaUrl&&T(`a`,{href:function(e){let t=new URLSearchParams({"var-match_id":e.match.matchId,...s9(e)});return`${e.grafanaUrl}/d/quizkeep-match?${t}`}(t),target:`_blank`,rel:`noreferrer`,children:`Traces of this match`})]})}function _9({review:e,seat:t,names:n,promptId:r,seek:i,setSeat:a}){let{updates:o,questions:s}=e,c=s.find(({prompt:e})=>e?.id===r),[l,u]=w(c?.closedSequence||o.length),[d,f]=w(c),p=dt(null),m=ft(()=>{let e=v6(t??0);return o.map(t=>e=y6(e,t))},[o]),h=e=>{u(Math.min(Math.max(e,1),o.length)),f(void 0)};lt(()=>{i&&(h(i.sequence),p.current?.scrollIntoView({block:`nearest`}))},[i]);let g=m[l-1],_=e=>{var t=e-o[0].atMs;return`${t/60000n}:${(Number(t%60000n)/1e3).toFixed(3).padStart(6,`0`)}`},v=d??s.find(e=>e.closedSequence===l||e.arrivals.some(({sequence:e})=>e===l))??s.findLast(({openedSequence:e})=>e<=l),y=t===void 0?void 0:{seat:t,step:l},b=y?e.story.filter(({sequence:e})=>e<=l):e.story;return T(`div`,{class:`replay-player`,ref:p,children:[T(`div`,{class:`stage`,children:[T(`div`,{class:`sea`,children:[T(i9,{view:g,language:h8,describe:(e,t)=>`${ix(e.names)}: ${t?n[t.seat]:`free`}`}),T(v9,{view:g,names:n})]}),T(y9,{lines:b,step:l,seekTo:h,since:_})]}),T(`div`,{class:`scrubber`,children:[T(`button`,{"aria-label":`Step back`,onClick:()=>h(l-1),children:`‹`}),T(`input`,{type:`range`,"aria-label":`Step of the match`,min:1,max:o.length,value:l,onInput:e=>h(e.currentTarget.valueAsNumber)}),T(`button`,{"aria-label":`Step forward`,onClick:()=>h(l+1),children:`›`}),T(`output`,{children:[`Step `,l,` of `,o.length,` · `,_(o[l-1].atMs)]}),T(`select`,{"aria-label":`Whose view`,onChange:({currentTarget:{value:e}})=>a(e?Number(e):void 0),children:[T(`option`,{value:``,children:`Show everything`}),n.map((e,t)=>T(`option`,{value:t,children:[`As `,e,` saw it`]}))]})]}),t!==void 0&&T(p9,{view:g,name:n[t]}),v&&T(u9,{review:e,question:v,names:n,seen:y,choose:e=>(h(e.closedSequence||e.openedSequence),f(e))})]})}function v9({view:e,names:t}){return T(`ul`,{class:`scores`,"aria-label":`Scores`,children:e.seats.map(({score:n,connected:r},i)=>T(`li`,{children:[T(b7,{seat:i}),` `,T(`bdi`,{children:t[i]}),` `,T(`strong`,{children:n}),e.setup?.seats[i]?.playerId&&!r&&T(`em`,{children:` offline`})]}))})}function y9({lines:e,step:t,seekTo:n,since:r}){let i=dt(null),a=e.findLast(({sequence:e})=>e<=t)?.sequence;return lt(()=>{let e=i.current?.querySelector(`.now`);i.current?.scrollTo({top:(e?.offsetTop??0)-i.current.clientHeight/2})},[a,e.length]),T(`ol`,{class:`story`,ref:i,"aria-label":`What happened`,tabIndex:0,children:e.map(({sequence:e,atMs:i,text:o})=>T(`li`,{class:e===a?`now`:e>t?`ahead`:void 0,onClick:()=>n(e),children:[T(`time`,{children:r(i)}),` `,T(`span`,{children:o})]}))})}var b9=1500;function x9({matchId:e}){let{data:t}=P({queryKey:[`voidedBy`,e],queryFn:()=>q.staff.listAuditEntries({subjectId:e,action:`match.void`}),refetchInterval:({state:e})=>!e.data?.entries.length&&b9}),n=t?.entries[0];return n?T(S,{children:[`Voided by `,T(a5,{id:n.staffId}),`: `,n.why]}):null}function S9(){return T(S,{children:[T(X,{title:`Matches`,about:`The newest first. To find a player's, search for the player.`}),T(`div`,{class:`card`,children:T(C9,{})})]})}function C9(e){return T(Cx,{label:`Matches`,columns:[`Match`,`Kind`,`Players`,`Began`,`State`],queryKey:[`matches`,e],fetchPage:t=>q.archive.findMatches({...e,pageToken:t}),rowsOf:e=>e.matches,empty:`No matches.`,children:e=>[T(`a`,{href:Y(`matches`,e.matchId),children:[J(i0,e.mode),` `,E8(e.matchId)]}),J(a0,e.origin),T(eS,{of:e}),T(sx,{ms:e.createdAtMs}),T(S,{children:[T(tS,{of:e}),e.voided&&T(`small`,{children:T(x9,{matchId:e.matchId})})]})]})}function w9({id:e}){let t=P({queryKey:[`match`,e],queryFn:()=>q.archive.findMatches({matchId:e})});return T(Sx,{query:t,children:({matches:[e]})=>e?T(S,{children:[T(X,{title:`${J(i0,e.mode)} match`,about:T(S,{children:[T(tS,{of:e}),` `,T(eS,{of:e}),` · `,S8(e.createdAtMs),` ·`,` `,T(`code`,{children:e.matchId})]}),children:[u8(W.SUPPORT)&&T(_5,{match:e}),u8(W.SUPPORT)&&e.endedAtMs>0n&&!e.voided&&!e.abandoned&&T(xx,{label:`Void the match`,explanation:T9(e)?`It cost no life and paid nothing, so it is only marked as void. This cannot be undone.`:`All its players get their lives back, and lose the experience, coins and rating that it paid. This cannot be undone.`,action:t=>q.archive.voidMatch({matchId:e.matchId,why:t}),onClose:t.refetch})]}),e.voided&&T(`p`,{class:`notice bad`,children:T(x9,{matchId:e.matchId})}),e.abandoned&&T(`p`,{class:`notice warm`,children:`It ended with no result. Any life that it cost came back then, so there is nothing to void.`}),T(E9,{of:e}),e.endedAtMs?T(m9,{matchId:e.matchId}):T(`p`,{class:`notice warm`,children:`The match is still being played. Nobody can look into it until it ends.`}),u8(W.SUPPORT)&&T(Z,{title:`Its disputes`,children:T(iC,{shelf:e8.ALL,matchId:e.matchId})})]}):T(X,{title:`No such match`,about:`No match has this id.`})})}var T9=({origin:e})=>e===a0.PRACTICE||e===a0.CUSTOM_ROOM;function E9({of:e}){let{mapId:t,pace:n,warRounds:r,categories:i=[]}=e.choices??{},a=[t&&`the map ${t}`,n&&`a ${J(o0,n).toLowerCase()} pace`,r&&`${T8(r,`round`)} of war`,i.length>0&&`questions on ${i.map(S5).join(`, `)}`].filter(Boolean);return!a.length&&!T9(e)?null:T(`p`,{class:`notice warm`,children:[T9(e)&&`${J(a0,e.origin)}: it costs no life and pays nothing. `,a.length>0&&`Its host chose ${a.join(`; `)}.`]})}function eS({of:e}){return T(S,{children:e.playerIds.map((e,t)=>[t?`, `:``,T(n5,{id:e})])})}function tS({of:e}){return e.voided?T(Q,{tone:`bad`,children:`Voided`}):e.abandoned?T(Q,{tone:`warm`,children:`Abandoned`}):e.endedAtMs?T(Q,{children:`Ended`}):T(Q,{tone:`good`,children:`Live`})}var nS=[0,1,2,3],rS=`ABCD`,iS=e=>[...new Set([...f8,...Object.keys(e?.wordings??{})])],aS=e=>f8.includes(e)?_8(e):`auto`;function oS({content:e}){let[t,n]=w(e?.key.case===`rightNumber`),r=e?.key.value;return T(`div`,{class:`stack`,children:[!e&&T($,{label:`Kind`,children:T(`select`,{onChange:e=>n(e.currentTarget.selectedIndex>0),children:[T(`option`,{children:`Four options`}),T(`option`,{children:`A number`})]})}),T(`div`,{class:`wordings`,children:iS(e).map(n=>T(`fieldset`,{children:[T(`legend`,{children:rx(n)}),T(`textarea`,{name:`text.${n}`,lang:n,dir:aS(n),rows:3,"aria-label":`The question in ${rx(n)}`,placeholder:`Empty: not asked in this language`,defaultValue:e?.wordings[n]?.text}),!t&&nS.map(t=>T(`label`,{class:`option`,children:[`ABCD`[t],T(`input`,{name:`option.${n}.${t}`,lang:n,dir:aS(n),defaultValue:e?.wordings[n]?.options[t]})]}))]}))}),!t&&T(`label`,{class:`choice`,children:[T(`input`,{type:`checkbox`,name:`caseMatters`,defaultChecked:Object.values(e?.wordings??{}).some(uS)}),T(`span`,{children:`Letter case tells the options apart, as in “Co” and “CO”`})]}),T(`div`,{class:`wordings`,children:[T($,{label:`Right answer`,children:t?T(`input`,{name:`number`,required:!0,pattern:`-?\\d{1,16}`,title:`A whole number`,defaultValue:r?.toString()}):T(sS,{name:`right`,first:r===void 0?void 0:Number(r),labels:nS.map(e=>[e,`Option ${rS[e]}`])})}),T($,{label:`Category`,children:T(C5,{placeholder:`general`,defaultValue:e?.category})}),T($,{label:`Difficulty`,children:T(sS,{name:`difficulty`,first:e?.difficulty??n0.MEDIUM,labels:[n0.EASY,n0.MEDIUM,n0.HARD].map(e=>[e,J(n0,e)])})})]})]})}function sS({name:e,first:t,labels:n}){let[r,i]=w();return T(`select`,{name:e,required:!0,value:r??String(t??``),onChange:e=>i(e.currentTarget.value),children:[t===void 0&&T(`option`,{value:``,children:`Choose…`}),n.map(([e,t])=>T(`option`,{value:e,children:t}))]})}function cS(e,t){let n=e(`number`),r=iS(t).flatMap(t=>{let r=e(`text.${t}`).trim(),i=n?[]:nS.map(n=>e(`option.${t}.${n}`).trim());if(!r&&!i.some(Boolean))return[];let a=lS(r,i,!!e(`caseMatters`));if(a)throw new lx(`In ${rx(t)}, ${a}.`);return[[t,{text:r,options:i}]]});if(!r.length)throw new lx(`Write the question in at least one language.`);return{wordings:Object.fromEntries(r),key:n?{case:`rightNumber`,value:BigInt(n)}:{case:`rightOption`,value:Number(e(`right`))},category:e(`category`),difficulty:Number(e(`difficulty`)),template:t?.template}}function lS(e,t,n){if(!e)return`the options have no question. Write it, or empty the options`;if(t.includes(``))return`option ${rS[t.indexOf(``)]} is empty`;let r=t.map(e=>n?e:e.toLowerCase()),i=r.findIndex((e,t)=>r.indexOf(e)<t);if(!(i<0))return`options ${rS[r.indexOf(r[i])]} and ${rS[i]} are the same`}var uS=({options:e})=>new Set(e.map(e=>e.toLowerCase())).size<e.length;function dS({key:e,wordings:t}){let{options:n=[]}=ix(t)??{};return e.case===`rightOption`?n[e.value]??``:String(e.value)}var fS=[{id:`nearer`,title:`The rival was nearer`},{id:`late`,title:`The answer was late`},{id:`connection`,title:`Their connection dropped`},{id:`outage`,title:`Our outage`,admitsFault:!0},{id:`question`,title:`The question was wrong`,admitsFault:!0},{id:`cheating`,title:`Cheating was looked into`}];function pS({languages:e}){let[t,n]=w({}),r=P({queryKey:[`words`,e],queryFn:()=>Promise.all(e.map(yc))}),i=(e,t)=>r.data?.[t]?.[`stockReply.${e}`]?.replaceAll(`{game}`,xc.name)??``,a=r=>{let a=e.map((e,n)=>[e,`${t[e]??``}

${i(r,n)}`.trim()]);n(Object.fromEntries(a))},o=fS.some(({id:n,admitsFault:r})=>r&&i(n,0)&&t[e[0]]?.includes(i(n,0)));return T(S,{children:[T(Sx,{query:r,children:()=>T(`select`,{"aria-label":`Add a stock reply`,value:``,onChange:e=>a(e.currentTarget.value),children:[T(`option`,{value:``,children:`Add a stock reply…`}),fS.map(({id:e,title:t})=>T(`option`,{value:e,children:t}))]})}),e.map((r,i)=>T($,{label:`Reply in ${rx(r)}`,hint:i?`If it is empty, these players read the one in ${rx(e[0])}.`:void 0,children:T(`textarea`,{name:`reply.${r}`,lang:r,dir:_8(r),rows:i?2:4,required:!i,maxLength:2e3,value:t[r]??``,onInput:e=>n({...t,[r]:e.currentTarget.value})})})),o&&T(`input`,{type:`hidden`,name:`admitsFault`,value:`yes`})]})}function mS(e,[t,...n]){let r=n.map(t=>[t,e(`reply.${t}`).trim()]);return{reply:e(`reply.${t}`),translatedReplies:Object.fromEntries(r.filter(([,e])=>e))}}function hS(e){let{wordings:t,key:n,category:r,difficulty:i}=e,a={};for(let e of Object.keys(t).sort()){let{text:n,options:r}=t[e];a[`The question in ${rx(e)}`]=n,r.forEach((t,n)=>a[`Option ${rS[n]} in ${rx(e)}`]=t)}return{...a,"Right answer":(n.case===`rightOption`?`${rS[n.value]}: `:``)+dS(e),Category:S5(r),Difficulty:J(n0,i)}}function gS({content:e}){return T(`div`,{class:`question-text`,children:T(cx,{of:hS(e)})})}function _S({before:e,after:t}){let[n,r]=[hS(e),hS(t)];return T(`dl`,{class:`changes`,children:Object.keys({...n,...r}).filter(e=>n[e]!==r[e]).map(e=>T(`div`,{children:[T(`dt`,{children:e}),T(`dd`,{children:[`Before: `,T(`del`,{dir:`auto`,children:n[e]??`nothing`})]}),T(`dd`,{children:[`After: `,T(`ins`,{dir:`auto`,children:r[e]??`nothing`})]})]}))})}var vS=1500,yS=({refundLife:e,coins:t,voidMatch:n,question:r,ban:i})=>!!(e||t||n||r.case||i);function bS({verdict:e,before:t,give:n,back:r}){let i=dt(null);return lt(()=>i.current?.focus(),[]),T(vx,{submitLabel:`Give this verdict`,action:n,cancel:{label:`Change it`,action:r},children:[T(`p`,{ref:i,tabIndex:-1,class:`notice warm`,children:[`Nothing has happened yet. This settles `,T8(e.caseIds.length,`case`),`, and cannot be undone.`]}),T(SS,{verdict:e,before:t}),e.colleagueIds.map(t=>T(`label`,{class:`choice notice warm`,children:[T(`input`,{type:`checkbox`,required:!0}),T(`span`,{children:[T(a5,{id:t}),` has taken `,e.caseIds.length>1?`some of these cases`:`this case`,`. Settle it all the same.`]})]}))]})}function xS({verdict:e}){let{data:t}=P({queryKey:[`verdict`,e.verdictId],queryFn:async()=>(await q.cases.getCase({caseId:e.caseIds[0]})).verdict??e,initialData:e,refetchOnMount:!1,refetchInterval:({state:e})=>e.data?.remedies.some(({status:e})=>e===wb.PENDING)&&vS});return T(`div`,{class:`stack`,children:[T(`p`,{class:`notice good`,role:`status`,children:[T(a5,{id:t.staffId}),` settled `,T8(t.caseIds.length,`case`),` `,T(sx,{ms:t.givenAtMs}),`.`]}),T(SS,{verdict:t}),T(`a`,{href:Y(`cases`),children:`Back to the queue`})]})}function SS({verdict:{ruling:e,remedies:t,caveats:n},before:r}){let i=e.question.case===`correctQuestion`&&e.question.value.content;return T(S,{children:[T(`ul`,{class:`remedies`,children:[t.map(t=>T(`li`,{children:[T(`span`,{children:[wS(t,e),` `,t.remark&&T(`small`,{children:t.remark})]}),t.status>0&&T(CS,{status:t.status})]})),n.map(e=>T(`li`,{class:`quiet`,children:e})),!t.length&&!n.length&&T(`li`,{children:`No remedy.`})]}),r&&i&&T(_S,{before:r,after:i}),T(`h3`,{children:[`The reply, marked “`,yS(e)?`Upheld`:`Dismissed`,`”`]}),T(`blockquote`,{dir:`auto`,children:e.reply}),Object.entries(e.translatedReplies).sort().map(([e,t])=>T(S,{children:[T(`small`,{children:[`In `,rx(e)]}),T(`blockquote`,{dir:`auto`,lang:e,children:t})]})),T(`h3`,{children:`The reason`}),T(`p`,{children:e.why})]})}function CS({status:e}){return T(Q,{tone:e===wb.DONE?`good`:e===wb.REFUSED?`bad`:`warm`,children:J(wb,e)})}function wS({kind:e,playerId:t,matchId:n,questionId:r},i){let a=T(n5,{id:t}),o=T(`a`,{href:Y(`questions`,r),children:`the question`});switch(e){case Cb.REFUND_LIFE:return T(S,{children:[`Return the life of `,a,`.`]});case Cb.GRANT_COINS:return T(S,{children:[`Give `,T8(i.coins,`coin`),` to `,a,`.`]});case Cb.VOID_MATCH:return T(S,{children:[`Void `,T(`a`,{href:Y(`matches`,n),children:[`match `,E8(n)]}),`: its players get back any life that it cost, and lose what it paid.`]});case Cb.RETIRE_QUESTION:return T(S,{children:[`Take `,o,` out of play.`]});case Cb.CORRECT_QUESTION:return T(S,{children:[`Correct `,o,`.`]});case Cb.BAN:return T(S,{children:[`Ban `,a,` for `,T8(i.ban?.days??0,`day`),`.`]});default:return J(Cb,e)}}function TS({cases:e,questionId:t,languages:n,matchId:r,playerId:i,onDone:a}){let[o,s]=w(),[c,l]=w(),[u,d]=w(``),f=P({queryKey:[`match`,r],queryFn:()=>q.archive.findMatches({matchId:r}),enabled:!!r}).data?.matches[0],p=P({queryKey:[`questionToCorrect`,t],queryFn:()=>q.bank.getQuestion({questionId:t}),enabled:u===`correct`}),m=async e=>{if(!l3(e,U.QUESTION_CHANGED))throw e;await p.refetch(),s(void 0),l(e)},h=async t=>{l(void 0);let r=p.data?.question,i={...eC(t,r),...mS(t,n),why:t(`why`)},{verdict:a}=await q.verdicts.previewVerdict({cases:e,ruling:i});if(t(`admitsFault`)&&!yS(a.ruling))throw new lx(`The reply admits our fault, but with no remedy the player reads “Dismissed”. Choose a remedy, or change the reply.`);s({verdict:a,before:r?.content})},g=async()=>a((await q.verdicts.giveVerdict({verdictId:o.verdict.verdictId})).verdict),_=f?.abandoned||f?.voided;return T(S,{children:[o&&T(bS,{...o,give:()=>g().catch(m),back:()=>s(void 0)}),T(vx,{submitLabel:`Preview the verdict`,action:e=>h(e).catch(m),hidden:!!o,children:[T(`fieldset`,{children:[T(`legend`,{children:`Remedies`}),T(`small`,{children:`With none, the case is dismissed. The game lists them below your reply.`}),_?T(`p`,{class:`quiet`,children:[`The match was `,f.voided?`voided`:`abandoned`,`, so any life that it cost is back already.`]}):T(S,{children:[f&&T9(f)?T(`p`,{class:`quiet`,children:`The match cost no life.`}):T(`label`,{class:`choice`,children:[T(`input`,{type:`checkbox`,name:`refund`}),` Refund the life`]}),T(`label`,{class:`choice`,children:[T(`input`,{type:`checkbox`,name:`void`}),` Void the match`]})]}),T(`label`,{class:`beside`,children:[`Grant coins `,T(`input`,{type:`number`,name:`coins`,min:0,max:1e6,placeholder:`0`})]}),t&&T(`label`,{class:`beside`,children:[`The question`,T(`select`,{name:`questionAction`,onChange:e=>d(e.currentTarget.value),children:[T(`option`,{value:``,children:`Leave it`}),T(`option`,{value:`retire`,children:`Retire it`}),T(`option`,{value:`correct`,children:`Correct it`})]})]}),u===`correct`&&T(Sx,{query:p,children:e=>T(oS,{content:e.question?.content})}),f&&T(ES,{playerIds:f.playerIds,playerId:i})]}),T(pS,{languages:n}),T(yx,{}),T(fx,{error:c})]})]})}function ES({playerIds:e,playerId:t}){let[n,r]=w(``);return T(S,{children:[T(`label`,{class:`beside`,children:[`Ban`,T(`select`,{name:`banned`,onChange:e=>r(e.currentTarget.value),children:[T(`option`,{value:``,children:`Nobody`}),e.map(e=>T(`option`,{value:e,children:[T(t5,{id:e}),` `,e===t?`(who complained)`:`(rival)`]}))]})]}),n&&T(`label`,{class:`beside`,children:[`For how many days `,T(`input`,{type:`number`,name:`days`,min:1,max:36500,required:!0,defaultValue:`7`})]})]})}function eC(e,t){let n=e(`questionAction`)===`correct`&&t&&{version:t.version,content:cS(e,t.content)};return{refundLife:!!e(`refund`),voidMatch:!!e(`void`),coins:Number(e(`coins`)),ban:e(`banned`)?{playerId:e(`banned`),days:Number(e(`days`))}:void 0,question:e(`questionAction`)===`retire`?{case:`retireQuestion`,value:!0}:e(`questionAction`)===`correct`?{case:`correctQuestion`,value:n||{}}:void 0}}function tC({shelf:e}){let t=P({queryKey:[`caseGroups`],queryFn:()=>q.cases.listCaseGroups({})}).data?.groups??[],n=e===`mine`?`Mine`:e===`settled`?`Settled`:`Open`;return T(S,{children:[T(X,{title:`Disputes`,about:n===`Settled`?`The newest first.`:`The longest waiting first.`}),T(ox,{current:n,tabs:{Open:Y(`cases`),Mine:Y(`cases`,`mine`),Settled:Y(`cases`,`settled`)}}),n===`Open`&&t.length>0&&T(Z,{title:`One verdict can settle these together`,children:T(`ul`,{class:`groups`,children:t.map(e=>T(`li`,{children:[T(Q,{tone:`warm`,children:T8(e.openCases,`case`)}),` `,nC(e)]}))})}),T(`div`,{class:`card`,children:T(iC,{shelf:n===`Settled`?e8.SETTLED:e8.OPEN,assigneeId:n===`Mine`?l8.value?.staffId:``})})]})}function nC({about:e,questionText:t,outageAtMs:n}){return e.case===`questionId`?T(`a`,{href:Y(`cases`,`question`,e.value),children:[`The question: `,t]}):T(`a`,{href:Y(`cases`,`outage`,e.value??``),children:[`The outage of `,S8(n)]})}function rC({about:e,id:t}){let[n,r]=w(),i=`${e}Id`;return T(S,{children:[T(X,{title:`Open cases about one ${e}`,about:`Each player gets the same remedies, and the reply in their own language.`,children:e===`question`&&T(`a`,{href:Y(`questions`,t),children:`See the question`})}),T(`div`,{class:`columns`,children:[T(`div`,{class:`card`,children:T(iC,{[i]:t})}),T(Z,{title:`Verdict`,children:n?T(xS,{verdict:n}):T(TS,{cases:{case:i,value:t},questionId:e===`question`?t:``,languages:[...new Set([xc.fallbackLanguage,...f8])],onDone:e=>{r(e),hc(`cases`)}})})]})]})}function iC(e){return T(Cx,{label:`Cases`,columns:[`Complaint`,`Player`,`The log shows`,`Opened`,`State`],queryKey:[`cases`,e],fetchPage:t=>q.cases.listCases({...e,pageToken:t}),rowsOf:e=>e.cases,empty:`No disputes here.`,children:({dispute:e,playerId:t,findings:n,examined:r,assigneeId:i})=>[T(S,{children:[T(`a`,{href:Y(`cases`,e.disputeId),children:m5(e)}),T(`small`,{class:`excerpt`,children:e.comment||e.questionText})]}),T(n5,{id:t}),n.length?T(`span`,{class:`badges`,children:[...new Set(n.map(({kind:e})=>e))].map(e=>T(h5,{kind:e}))}):T(`span`,{class:`quiet`,children:r?`Nothing unusual`:`Still being played`}),T(sx,{ms:e.openedAtMs}),T(S,{children:[T(g5,{status:e.status}),` `,i&&T(a5,{id:i})]})]})}var aC=()=>hc(`case`);function oC({id:e}){let t=P({queryKey:[`case`,e],queryFn:()=>q.cases.getCase({caseId:e})}),[n,r]=w();return T(Sx,{query:t,children:({case:t,notes:i,verdict:a})=>{let{dispute:o,playerId:s,examined:c}=t;return T(S,{children:[T(X,{title:`“${m5(o)}”`,about:T(uC,{of:t}),children:!a&&T(fC,{of:t})}),T(`div`,{class:`columns`,children:[T(`div`,{children:[T(Z,{title:`The complaint`,children:[T(`blockquote`,{dir:`auto`,children:o.comment||T(`span`,{class:`quiet`,children:`The player wrote nothing.`})}),T(dC,{of:t})]}),T(lC,{caseId:e,playerId:s,matchId:o.matchId}),T(Z,{title:`What the log shows`,children:T(pC,{of:t,show:e=>r({sequence:e})})}),c&&T(m9,{matchId:o.matchId,promptId:o.promptId,seek:n})]}),T(`div`,{children:[T(Z,{title:`Verdict`,children:a?T(xS,{verdict:a}):c?T(cC,{of:t}):T(`p`,{class:`quiet`,children:`A verdict must wait until the match has ended.`})}),T(mC,{caseId:e,notes:i})]})]})]})}})}var sC=e=>P({queryKey:[`player`,e],queryFn:()=>q.moderation.getPlayer({playerId:e})});function cC({of:{dispute:e,playerId:t,questionId:n,assigneeId:r}}){return T(S,{children:[r&&r!==l8.value?.staffId&&T(`p`,{class:`notice warm`,children:[T(a5,{id:r}),` is working on this case.`]}),T(Sx,{query:sC(t),children:({player:r})=>T(TS,{cases:{case:`caseId`,value:e.disputeId},languages:[m8(r.account.language)??xc.fallbackLanguage],questionId:n,playerId:t,matchId:e.matchId,onDone:aC})})]})}function lC({caseId:e,...t}){let{data:n}=P({queryKey:[`otherCases`,t],queryFn:()=>q.cases.listCases({...t,shelf:e8.ALL,pageSize:200})}),r=n?.cases.map(({dispute:e})=>e).filter(({disputeId:t})=>t!==e);return r?.length?T(Z,{title:`Their other cases about this match`,children:r.map(e=>T(`p`,{children:[T(g5,{status:e.status}),` `,T(`a`,{href:Y(`cases`,e.disputeId),children:m5(e)}),e.redress?.lifeRefunded&&` · the life was returned`,!!e.redress?.coins&&` · ${T8(e.redress.coins,`coin`)} granted`]}))}):null}function uC({of:{dispute:e,playerId:t,openedById:n}}){let r=sC(t).data?.player?.account?.language;return T(S,{children:[T(g5,{status:e.status}),` `,T(n5,{id:t}),r&&`, who plays in ${rx(r)}`,` ·`,` `,T(`a`,{href:Y(`matches`,e.matchId),children:[`Match `,E8(e.matchId)]}),` · opened`,` `,T(sx,{ms:e.openedAtMs}),n&&T(S,{children:[` `,`by `,T(a5,{id:n})]})]})}function dC({of:{dispute:e,questionId:t,outageId:n,assigneeId:r}}){let i=P({queryKey:[`caseGroups`,e.status],queryFn:()=>q.cases.listCaseGroups({})}).data?.groups??[],a=e.grievance===hb.QUESTION?t:n,o=i.filter(({about:e})=>e.value===a),s=t?T(`a`,{href:Y(`questions`,t),children:e.questionText}):e.questionText||`not shown until the match has ended.`;return T(S,{children:[T(`p`,{children:e.promptId?T(S,{children:[`About the question: `,s]}):`About the match as a whole.`}),r&&e.settledAtMs>0n&&T(`p`,{class:`quiet`,children:[`The case was assigned to `,T(a5,{id:r}),`.`]}),o.map(({about:e,openCases:t})=>{let n=e.case===`questionId`?`question`:`outage`;return T(`p`,{class:`notice warm`,children:[t,` open cases are about this `,n,`.`,` `,T(`a`,{href:Y(`cases`,n,e.value),children:`Settle them together`})]})})]})}function fC({of:{dispute:e,assigneeId:t}}){let n=(i5()??[]).filter(({staffId:e,disabled:n,roles:r})=>e===t||!n&&(r.includes(W.SUPPORT)||r.includes(W.ADMINISTRATOR))),[r,i]=w(),a=async t=>{await q.cases.assignCase({caseId:e.disputeId,assigneeId:t}),i(void 0),aC()};return T(S,{children:[T(`label`,{class:`choice`,children:[`Assigned to`,` `,T(`select`,{value:r??t,onChange:e=>i(e.currentTarget.value),children:[T(`option`,{value:``,children:`Nobody`}),n.map(({staffId:e,name:t})=>T(`option`,{value:e,children:t}))]})]}),r!==void 0&&r!==t?T(_x,{action:()=>a(r),children:`Assign`}):t!==l8.value?.staffId&&T(_x,{action:()=>a(l8.value.staffId),children:t?`Take it over`:`Take this case`})]})}function pC({of:{findings:e,examined:t,dispute:n},show:r}){return t?e.length?T(`ul`,{class:`findings`,children:e.map(({kind:e,text:t,sequence:i,rivalId:a,atDisputedQuestion:o})=>T(`li`,{children:[T(h5,{kind:e}),T(`span`,{children:[t,` `,a&&T(S,{children:[`That rival is `,T(n5,{id:a}),`.`,` `]}),n.promptId>0&&i>0&&T(`small`,{children:o?`At the disputed question.`:`Elsewhere in the match.`})]}),i>0&&T(`button`,{class:`link`,onClick:()=>r(i),children:`Show`})]}))}):T(`p`,{children:`Nothing unusual: no late answer, no close tie, no lost connection and no outage.`}):T(`p`,{class:`quiet`,children:`The match is still being played. Nobody can look into it until it ends.`})}function mC({caseId:e,notes:t}){return T(Z,{title:`Notes`,children:[t.map(({staffId:e,text:t,atMs:n})=>T(`div`,{class:`note`,children:[T(`small`,{children:[T(a5,{id:e}),`, `,T(sx,{ms:n})]}),T(`p`,{children:t})]})),T(vx,{submitLabel:`Add note`,action:async(t,n,r)=>{await q.cases.addNote({caseId:e,requestId:n,text:t(`text`)}).finally(aC),r.reset()},children:T($,{label:`A note for colleagues`,hint:`The player never sees it.`,children:T(`textarea`,{name:`text`,rows:2,required:!0,maxLength:2e3})})})]})}function hC({closed:e}){return T(S,{children:[T(X,{title:`Reported players`,about:`To ban a player or reset their name, open their page.`}),T(ox,{current:e?`Closed`:`Open`,tabs:{Open:Y(`reports`),Closed:Y(`reports`,`closed`)}}),T(`div`,{class:`card`,children:T(gC,{closed:e})})]})}function gC(e){let t=(e,t,n)=>T(xx,{label:e,explanation:`This closes the report, and does nothing to the player.`,action:e=>q.moderation.closePlayerReport({reportId:t,upheld:n,why:e}),onClose:()=>hc(`reports`)});return T(Cx,{label:`Reports`,columns:[`Player`,`Reported for`,`By`,`When`,`Decision`],queryKey:[`reports`,e],fetchPage:t=>q.moderation.listPlayerReports({...e,pageToken:t}),rowsOf:e=>e.reports,empty:`No reports here.`,children:e=>[T(S,{children:[T(n5,{id:e.player.playerId}),e.nameThen&&e.nameThen!==e.player.name&&T(`small`,{children:[`Then “`,e.nameThen,`”`]})]}),T(S,{children:[J(db,e.offence),` `,e.matchId&&T(`a`,{href:Y(`matches`,e.matchId),children:[`in match `,E8(e.matchId)]}),T(`small`,{children:e.comment})]}),e.reporter?.playerId?T(n5,{id:e.reporter.playerId}):`Erased player`,T(sx,{ms:e.createdAtMs}),e.closedAtMs?T(S,{children:[T(Q,{tone:e.upheld?`good`:`plain`,children:e.upheld?`Upheld`:`Dismissed`}),T(`small`,{children:[T(a5,{id:e.closedById}),`: `,e.why]})]}):T(`div`,{class:`buttons`,children:[t(`Uphold`,e.reportId,!0),t(`Dismiss`,e.reportId,!1)]},e.reportId)]})}var _C=864e5,vC={[r8.XP]:`Experience`,[r8.STOCK]:`Stock of lives`};function yC({id:e}){let t=P({queryKey:[`player`,e],queryFn:()=>q.moderation.getPlayer({playerId:e})}),[n,r]=w(``);return T(Sx,{query:t,children:({player:t})=>{let{account:i,ban:a,openReports:o,resetNames:s}=t;return T(S,{children:[T(X,{title:i.name,about:T(`code`,{children:e}),children:T(bC,{player:t,showNotice:r})}),T(`div`,{role:`status`,children:n&&T(`p`,{class:`notice good`,children:n})}),a&&T(`p`,{class:`notice bad`,children:[`Banned until `,S8(a.untilMs),`: `,a.why]}),T(`div`,{class:`card`,children:[T(cx,{of:{Email:i.email||`None`,"Friend code":i.friendCode,Language:rx(i.language),Joined:S8(i.createdAtMs),"Last seen":T(sx,{ms:t.lastSeenAtMs}),...s.length>0&&{"Names that were reset":s.join(`, `)}}}),T(SC,{playerId:e})]}),o>0&&T(Z,{title:`Open reports of this player`,children:T(gC,{playerId:e})}),T(Z,{title:`Matches`,children:T(C9,{playerId:e,pageSize:10})}),T(Z,{title:`Disputes`,children:T(iC,{shelf:e8.ALL,playerId:e})}),T(Z,{title:`Ledger`,children:T(CC,{playerId:e})}),T(Z,{title:`What staff have done`,children:T(c5,{subjectId:e})})]})}})}function bC({player:e,showNotice:t}){let n=()=>hc(`player`,`balances`,`ledger`,`audit`),{playerId:r}=e.account;return T(S,{children:[T(xx,{label:`Give a life`,explanation:`The player gets one life, unless their stock is full.`,action:async(e,n,i)=>{let{lives:a}=await q.ledger.refundLife({playerId:r,why:e,requestId:i});t(a?`The player has one more life.`:`The player's stock is full, so no life was given.`)},onClose:n}),T(xx,{label:`Grant coins`,explanation:`The coins are the player's at once, and cannot be taken back.`,action:async(e,n,i)=>{await q.ledger.grantCoins({playerId:r,why:e,requestId:i,coins:Number(n(`coins`))}),t(`The coins are granted.`)},onClose:n,children:T($,{label:`Coins`,children:T(`input`,{type:`number`,name:`coins`,min:1,max:1e6,required:!0})})}),T(xx,{label:`Reset the name`,explanation:`A made-up name replaces the one that the player chose.`,action:e=>q.moderation.resetName({playerId:r,why:e}),onClose:n}),T(xx,{label:`Issue a recovery code`,explanation:`Whoever has the code can take over this account for a day. First make sure that it is theirs.`,action:async e=>{let{code:n,expiresAtMs:i}=await q.moderation.issueRecoveryCode({playerId:r,why:e});t(`The recovery code is ${n}, good until ${S8(i)}. It is shown only now.`)},onClose:n}),e.ban?T(xx,{label:`Lift the ban`,explanation:`The player can play again at once.`,action:e=>q.moderation.liftBan({playerId:r,why:e}),onClose:n},`lift`):T(xx,{label:`Ban`,explanation:`The player is put out of the game within seconds, even in the middle of a match.`,action:(e,t)=>q.moderation.banPlayer({playerId:r,why:e,untilMs:BigInt(Number(t(`from`))+Number(t(`days`))*_C)}),onClose:n,children:T(xC,{})},`ban`)]})}function xC(){let[e]=w(Date.now);return T($,{label:`For how many days`,children:[T(`input`,{type:`number`,name:`days`,min:1,max:36500,required:!0,defaultValue:`7`}),T(`input`,{type:`hidden`,name:`from`,value:e})]})}function SC({playerId:e}){return T(Sx,{query:P({queryKey:[`balances`,e],queryFn:()=>q.ledger.getPlayerProgress({playerId:e})}),children:({progress:e})=>{let{lives:t,coins:n,level:r,xp:i,matchesPlayed:a,wins:o,ratings:s}=e,c=s.filter(({matches:e})=>e);return T(cx,{of:{Lives:t.unlimited?`Unlimited`:`${t.count} of ${t.stock}`,Coins:n,Level:`${r} (${i} experience)`,Matches:`${a} played, ${o} won`,Rating:c.map(({mode:e,rating:t})=>`${J(i0,e)} ${t}`).join(`, `)||`Not rated yet`}})}})}function CC({playerId:e}){return T(Cx,{label:`Ledger`,columns:[`When`,`What`,`#Change`,`#Balance`,`Why`,`Match`],queryKey:[`ledger`,e],fetchPage:t=>q.ledger.listPlayerEntries({playerId:e,pageToken:t,pageSize:25}),rowsOf:e=>e.entries,empty:`Nothing has been earned or spent yet.`,children:e=>[T(`time`,{children:S8(e.atMs)}),`${vC[e.asset]??J(r8,e.asset)} ${e.scope&&`(${e.scope.replaceAll(`_`,` `)})`}`,T(`strong`,{class:e.amount<0?`loss`:`gain`,children:w8(e.amount)}),e.balance,wC(e),e.matchId&&T(`a`,{href:Y(`matches`,e.matchId),children:E8(e.matchId)})]})}function wC(e){if(e.staffId)return T(S,{children:[T(a5,{id:e.staffId}),`: `,e.why]});let t=e.reverses?`, undoing “${J(i8,e.reverses).toLowerCase()}”`:``,n=ix(e.names)??e.detail;return T(S,{children:[`${J(i8,e.cause)}${t}${n&&`: ${n}`}`,e.cause===i8.MATCH_VOIDED&&T(`small`,{children:T(x9,{matchId:e.matchId})})]})}function TC({tab:e,about:t}){return T(S,{children:[T(X,{title:`Questions`,about:t,children:T(`a`,{class:`button`,href:Y(`questions`,`new`),children:`Add a question`})}),T(ox,{current:e,tabs:{"To review":Y(`questions`),"The whole bank":Y(`questions`,`bank`)}})]})}var EC=({questionId:e,content:t})=>T(`a`,{dir:`auto`,href:Y(`questions`,e),children:ix(t?.wordings)?.text});function ew(){return T(S,{children:[T(TC,{tab:`To review`,about:`Those that players report, or on which they agree against the key.`}),T(`div`,{class:`card`,children:T(Cx,{label:`Questions to review`,columns:[`Question`,`Marked right`,`Why it is here`],queryKey:[`suspects`],fetchPage:e=>q.bank.listSuspects({pageSize:200,pageToken:e}),rowsOf:e=>e.suspects,empty:`No question needs a look.`,children:({question:e,favouredOption:t})=>[EC(e),dS(e.content),T(`span`,{class:`badges`,children:[e.openReports>0&&T(Q,{tone:`bad`,children:T8(e.openReports,`report`)}),t!==void 0&&T(Q,{tone:`warm`,children:[`Most choose “`,ix(e.content.wordings)?.options[t],`”`]})]})]})})]})}function tw({name:e,label:t,prefix:n,first:r}){return T(`select`,{name:e,"aria-label":`${n} a language`,children:[T(`option`,{value:``,children:t}),f8.map(e=>T(`option`,{value:e,selected:e===r,children:`${n} ${rx(e)}`}))]})}function nw({search:e}){let t=t=>e.get(t)??``,n={text:t(`text`),language:t(`language`),missingLanguage:t(`missing`),category:t(`category`),retired:e.has(`retired`)};return T(S,{children:[T(TC,{tab:`The whole bank`,about:`The oldest first.`}),T(`div`,{class:`card`,children:[T(`form`,{class:`buttons`,onSubmit:e=>{e.preventDefault();let t=[...new FormData(e.currentTarget)].filter(([,e])=>e);ax(`questions`,`bank`,String(new URLSearchParams(t))),hc(`questions`)},children:[T(`input`,{type:`search`,name:`text`,dir:`auto`,"aria-label":`Words to find`,placeholder:`Words in a question or its options`,size:40,defaultValue:n.text}),T(tw,{name:`language`,label:`In any language`,prefix:`In`,first:n.language}),T(tw,{name:`missing`,label:`Translated or not`,prefix:`Not yet in`,first:n.missingLanguage}),T(C5,{"aria-label":`Category`,placeholder:`Any category`,defaultValue:n.category}),T(`label`,{class:`choice`,children:[T(`input`,{type:`checkbox`,name:`retired`,defaultChecked:n.retired}),` Retired ones`]}),T(`button`,{children:`Find`})]}),T(Cx,{label:`Questions`,columns:[`Question`,`Marked right`,`Category`,`Languages`],queryKey:[`questions`,n],fetchPage:e=>q.bank.findQuestions({filter:n,pageToken:e}),rowsOf:e=>e.questions,empty:`No question fits this search.`,children:e=>[EC(e),dS(e.content),S5(e.content.category),Object.keys(e.content.wordings).sort().join(`, `)]})]})]})}var rw=()=>hc(`question`);function iw(){return T(S,{children:[T(X,{title:`A new question`,about:`It goes into play at once.`}),T(`div`,{class:`card`,children:T(vx,{submitLabel:`Add the question`,action:async e=>{let{question:t}=await q.bank.addQuestion({content:cS(e),why:e(`why`)});ax(`questions`,t.questionId)},children:[T(oS,{}),T(yx,{})]})})]})}function aw({id:e}){return T(Sx,{query:P({queryKey:[`question`,e],queryFn:()=>q.bank.getQuestion({questionId:e})}),children:({question:e,versions:t,reports:n})=>{let{content:r,version:i,retired:a,measuredDifficulty:o}=e;return T(S,{children:[T(X,{title:ix(r?.wordings)?.text??`Question`,about:T(S,{children:[T(Q,{tone:a?`bad`:`good`,children:a?`Retired`:`In play`}),` Version`,` `,i,` · players find it `,J(n0,o).toLowerCase()]}),children:u8(W.EDITOR)&&T(sw,{question:e})}),T(`div`,{class:`columns`,children:[T(Z,{title:`Wording`,children:u8(W.EDITOR)?T(ow,{question:e}):T(S,{children:[T(`p`,{class:`quiet`,children:`An editor can change it, and so can a verdict on a case about it.`}),T(gS,{content:r})]})}),T(`div`,{children:[T(cw,{question:e}),T(Z,{title:`Open reports`,children:[!n.length&&T(`p`,{class:`quiet`,children:`None.`}),n.map(({complaint:e,comment:t,reportedAtMs:n})=>T(`div`,{class:`note`,children:[T(`small`,{children:[J(bb,e),`, `,T(sx,{ms:n})]}),t&&T(`p`,{children:t})]}))]}),T(Z,{title:`Versions`,children:t.toReversed().map(lw)})]})]})]})}})}function ow({question:{questionId:e,version:t,content:n}}){let[r,i]=w(0);return T(vx,{submitLabel:`Save as a new version`,action:async a=>{let o={questionId:e,version:t,content:cS(a,n),why:a(`why`)},{question:s}=await q.bank.correctQuestion(o).finally(rw);if(s.version===t)throw new lx(`Nothing was edited, so no version was saved.`);i(r+1)},children:[T(oS,{content:n}),T(yx,{})]},r)}function sw({question:{questionId:e,retired:t}}){return t?T(xx,{label:`Put back into play`,explanation:`New matches may ask it again.`,action:t=>q.bank.restoreQuestion({questionId:e,why:t}),onClose:rw},`restore`):T(S,{children:[T(xx,{label:`Approve`,explanation:`The question is fine as it is. Its reports are closed, and it leaves the review list.`,action:t=>q.bank.approveQuestion({questionId:e,why:t}),onClose:rw}),T(xx,{label:`Retire`,explanation:`No new match will ask it. It can be put back later.`,action:t=>q.bank.retireQuestion({questionId:e,why:t}),onClose:rw})]})}function cw({question:{content:e,votes:t,answers:n}}){let r=n?ix(e?.wordings)?.options??[]:[];return T(Z,{title:`How players answer`,children:[T(`p`,{class:`quiet`,children:[T8(n,`answer`),` counted.`]}),r.map((r,i)=>T(`label`,{class:`vote`,children:[T(`span`,{children:[T(`bdi`,{children:r}),` `,i===e?.key.value&&T(Q,{tone:`good`,children:`Marked right`})]}),t[i]??0,T(`meter`,{max:n,value:t[i]??0})]}))]})}function lw({version:e,content:t,staffId:n,why:r,createdAtMs:i}){return T(`div`,{class:`note`,children:[T(`small`,{children:[`Version `,e,`, `,S8(i),`,`,` `,n?T(a5,{id:n}):`the starter bank`,n&&`: ${r}`]}),T(`p`,{children:[T(`bdi`,{children:ix(t?.wordings)?.text}),` `,T(`strong`,{dir:`auto`,children:dS(t)})]})]})}function uw({query:e}){let t=tx(e);return T(S,{children:[T(X,{title:`Search`,about:`For “${e}”`}),t&&T(Z,{title:`Matches`,children:T(C9,{matchId:t})}),u8(W.SUPPORT)?T(Z,{title:`Players`,children:T(Cx,{label:`Players`,columns:[`Name`,`Email`,`Friend code`,`Last seen`,`Standing`],queryKey:[`players`,e],fetchPage:t=>q.moderation.findPlayers({query:e,pageToken:t}),rowsOf:e=>e.players,empty:`No player has this email, friend code or id, and no name has words that start like these.`,children:({account:e,lastSeenAtMs:t,ban:n,resetNames:r})=>[T(S,{children:[T(`a`,{dir:`auto`,href:Y(`players`,e.playerId),children:e.name}),r.map(e=>T(`small`,{children:[`Was “`,T(`bdi`,{children:e}),`”`]}))]}),e.email||`—`,e.friendCode,T(sx,{ms:t}),n?T(Q,{tone:`bad`,children:`Banned`}):`In good standing`]})}):!t&&T(`p`,{class:`empty`,children:`Your role can search only for a match's id, or its first 8 characters.`})]})}function dw(){let[e,t]=w(!1);return T(`main`,{class:`sign-in`,children:[T(`p`,{class:`brand`,children:xc.name}),T(`div`,{class:`card`,children:[e?T(vx,{submitLabel:`Set password and sign in`,action:e=>q.sessions.setStaffPassword({code:e(`code`),newPassword:e(`new`)}),children:[T(X,{title:`Choose your password`,about:`An administrator gives you a code, which works once.`}),T($,{label:`One-time code`,children:T(`input`,{name:`code`,required:!0,autocomplete:`one-time-code`})}),T(pw,{})]},`code`):T(vx,{submitLabel:`Sign in`,action:e=>c8.signIn(e(`email`),e(`password`)),children:[T(X,{title:`Staff sign-in`}),T($,{label:`Email`,children:T(`input`,{name:`email`,type:`email`,required:!0,autocomplete:`username`})}),T($,{label:`Password`,children:T(`input`,{name:`password`,type:`password`,required:!0,autocomplete:`current-password`})})]},`password`),T(`button`,{class:`link`,onClick:()=>t(!e),children:e?`I have a password`:`I have a one-time code`})]})]})}function fw(){let[e,t]=w(!1);return T(`div`,{class:`narrow`,children:[T(X,{title:`Your password`,about:`Changing it signs you out everywhere else.`}),T(`div`,{class:`card`,children:e?T(`p`,{role:`status`,children:`Your password is changed.`}):T(vx,{submitLabel:`Change password`,action:async e=>{await q.sessions.changeStaffPassword({oldPassword:e(`old`),newPassword:e(`new`)}),t(!0)},children:[T($,{label:`Current password`,children:T(`input`,{name:`old`,type:`password`,required:!0,autocomplete:`current-password`})}),T(pw,{})]})})]})}function pw(){return T($,{label:`New password`,hint:`At least 12 characters, and hard to guess. A few unrelated words will do.`,children:T(`input`,{name:`new`,type:`password`,required:!0,minLength:12,maxLength:128,autocomplete:`new-password`})})}var mw=[[W.SUPPORT,`Disputes, matches and players`],[W.EDITOR,`Questions`],[W.OPERATOR,`Runs the servers, and reads matches`],[W.ADMINISTRATOR,`Everything, and appoints staff`]],hw=()=>hc(`members`,`staff`);function gw(){let[e,t]=w();return T(S,{children:[T(X,{title:`Staff`,about:`Who may use this console, and for what.`,children:T(bx,{label:`Appoint a member`,explanation:`You get a one-time code to pass on. With it, they choose their own password.`,action:async e=>{let n={email:e(`email`),name:e(`name`),roles:Sw(e)},{member:r,...i}=await q.staff.createStaffMember(n);t({name:r.name,...i})},onClose:hw,children:[T($,{label:`Name`,children:T(`input`,{name:`name`,required:!0,maxLength:100,autocomplete:`off`})}),T($,{label:`Email`,children:T(`input`,{name:`email`,type:`email`,required:!0,autocomplete:`off`})}),T(xw,{roles:[]})]})}),T(`div`,{role:`status`,children:e&&T(_w,{...e},e.code)}),T(`div`,{class:`card`,children:T(Cx,{label:`Staff`,columns:[`Name`,`Roles`,`State`,`Actions`],queryKey:[`members`],fetchPage:e=>q.staff.listStaffMembers({pageSize:200,pageToken:e}),rowsOf:e=>e.members,empty:`Nobody yet.`,children:e=>[T(S,{children:[T(`a`,{href:Y(`audit`,e.staffId),children:e.name}),T(`small`,{children:e.email})]}),e.roles.map(e=>J(W,e)).join(`, `),T(yw,{of:e}),T(`div`,{class:`buttons`,children:T(bw,{member:e,showCode:t})},`${e.staffId} ${e.disabled}`)]})})]})}function _w({name:e,code:t,codeExpiresAtMs:n}){return T(`p`,{class:`notice good`,ref:vw,children:[`The one-time code for `,e,` is `,T(`code`,{children:t}),`, good until `,S8(n),`. It is shown only now.`]})}var vw=e=>void e?.scrollIntoView({block:`nearest`});function yw({of:{disabled:e,hasPassword:t}}){return e?T(Q,{tone:`bad`,children:`Removed`}):t?T(Q,{tone:`good`,children:`Active`}):T(Q,{tone:`warm`,children:`No password yet`})}function bw({member:e,showCode:t}){let{staffId:n,name:r,roles:i,disabled:a}=e,o=n===l8.value?.staffId?` This is your own account.`:``;return a?T(xx,{label:`Reinstate`,explanation:`${r} can sign in again, with the same password and roles.`,action:e=>q.staff.updateStaffMember({staffId:n,disabled:!1,why:e}),onClose:hw}):T(S,{children:[T(xx,{label:`Change roles`,explanation:`${r} is signed out, and has the new roles after signing in again.${o}`,action:(e,t)=>q.staff.updateStaffMember({staffId:n,roles:Sw(t),why:e}),onClose:hw,children:T(xw,{roles:i})}),T(bx,{label:`Issue a code`,explanation:`Whoever has the code can choose a new password for ${r}. It replaces any earlier code.`,action:async()=>t({name:r,...await q.staff.issueStaffCode({staffId:n})})}),T(xx,{label:`Remove`,explanation:`${r} is signed out at once, and cannot sign in. The audit trail keeps their name.${o}`,action:e=>q.staff.updateStaffMember({staffId:n,disabled:!0,why:e}),onClose:hw})]})}function xw({roles:e}){return T(`fieldset`,{children:[T(`legend`,{children:`Roles`}),mw.map(([t,n])=>T(`label`,{class:`choice`,children:[T(`input`,{type:`checkbox`,name:`role.${t}`,defaultChecked:e.includes(t)}),T(`span`,{children:[J(W,t),` `,T(`small`,{children:n})]})]}))]})}function Sw(e){let t=mw.map(([e])=>e).filter(t=>e(`role.${t}`));if(!t.length)throw new lx(`Choose at least one role.`);return t}var Cw=[{path:`cases`,label:`Disputes`,roles:[W.SUPPORT]},{path:`matches`,label:`Matches`,roles:[W.SUPPORT,W.OPERATOR]},{path:`reports`,label:`Reported players`,roles:[W.SUPPORT]},{path:`questions`,label:`Questions`,roles:[W.EDITOR]},{path:`audit`,label:`Audit trail`,roles:[W.SUPPORT,W.OPERATOR]},{path:`staff`,label:`Staff`,roles:[W.ADMINISTRATOR]}];function ww(e){let[,t,n=``]=e.split(`/`);if(t===`questions`&&ex(n))return u8(W.EDITOR,W.SUPPORT);if(t===`players`)return u8(W.SUPPORT);if(t===`search`)return u8(W.SUPPORT,W.OPERATOR);let r=Cw.find(e=>e.path===t)?.roles;return!r||u8(...r)}function Tw({path:e}){return ww(e)?T(oc,{location:e,children:[T(ic,{path:`/cases/question/:id`,children:({id:e})=>T(rC,{about:`question`,id:e})}),T(ic,{path:`/cases/outage/:id`,children:({id:e})=>T(rC,{about:`outage`,id:e})}),T(ic,{path:`/cases/:part?`,children:({part:e=``})=>ex(e)?T(oC,{id:e}):T(tC,{shelf:e})}),T(ic,{path:`/matches`,component:S9}),T(ic,{path:`/matches/:id`,children:({id:e})=>T(w9,{id:e})}),T(ic,{path:`/players/:id`,children:({id:e})=>T(yC,{id:e})}),T(ic,{path:`/reports/:list?`,children:({list:e})=>T(hC,{closed:e===`closed`})}),T(ic,{path:`/questions`,component:ew}),T(ic,{path:`/questions/new`,component:iw}),T(ic,{path:`/questions/bank/:filter?`,children:T(nw,{search:new URLSearchParams(Ew(`bank`,e))})}),T(ic,{path:`/questions/:id`,children:({id:e})=>T(aw,{id:e})}),T(ic,{path:`/audit/:id?`,children:({id:e=``})=>T(s5,{staffId:e})}),T(ic,{path:`/staff`,component:gw}),T(ic,{path:`/search/:text?`,children:T(uw,{query:Ew(`search`,e)})}),T(ic,{path:`/password`,component:fw}),T(ic,{children:T(X,{title:`No such page`,about:`Choose a section above.`})})]}):T(X,{title:`Not for your role`,about:ux})}function Ew(e,t){let n=t.split(`/${e}/`)[1]??``;try{return decodeURIComponent(n)}catch{return n}}function eT({text:e}){return T(`form`,{role:`search`,onSubmit:e=>{e.preventDefault(),ax(`search`,String(new FormData(e.currentTarget).get(`query`)).trim())},children:T(`input`,{type:`search`,name:`query`,required:!0,defaultValue:e,"aria-label":`Find a player or a match`,placeholder:`Name, email, friend code or id`})})}(function(e,t){let n=ee(tc,{hook:pc,children:ee(e,{})});be(ee(tn,{client:mc},n),document.getElementById(t))})(function(){let[e]=pc();if(!l8.value)return T(dw,{});let t=Cw.filter(({roles:e})=>u8(...e)),n=e.split(`/`)[1]||t[0]?.path;return T(S,{children:[T(`header`,{class:`top-bar`,children:[T(`span`,{class:`brand`,children:xc.name}),T(`nav`,{"aria-label":`Sections`,children:t.map(({path:e,label:t})=>T(`a`,{href:Y(e),"aria-current":e===n?`page`:void 0,children:t}))}),u8(W.SUPPORT,W.OPERATOR)&&T(eT,{text:n===`search`?Ew(`search`,e):``},e),T(`a`,{href:Y(`password`),title:`Change your password`,children:l8.value.name}),T(_x,{action:()=>c8.signOut(),children:`Sign out`})]}),T(`main`,{children:T(Tw,{path:e===`/`?`/${n}`:e})},l8.value.staffId+e)]})},`console`);