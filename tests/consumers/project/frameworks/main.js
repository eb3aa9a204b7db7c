// The test copies both components out of the manual.
import { mount } from 'svelte';
import { createApp } from 'vue';
import SveltePayment from './Payment.svelte';
import VuePayment from './Payment.vue';

const props = { baseUrl: new URLSearchParams(location.search).get('api'), token: 'tok' };
createApp(VuePayment, props).mount('#vue');
mount(SveltePayment, { target: document.getElementById('svelte'), props });
